// Taking up an offer gives up the place in the queue, so that no one is matched with a player who has gone.

const [offers, poll, stop] = ["offers", "poll", "stop"].map((id) => document.getElementById(id));

offers.addEventListener("submit", () => {
  // A poll that found the place gone would send the page to the lobby, ahead of the form.
  window.htmx.trigger(poll, "htmx:abort");
  poll.remove();
  navigator.sendBeacon(stop.action, new FormData(stop));
});
