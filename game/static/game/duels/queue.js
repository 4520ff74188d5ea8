// Taking up an offer gives up the place in the queue, so that no one is matched with a player who has gone.

const stop = document.getElementById("stop");

document.getElementById("offers").addEventListener("submit", () => navigator.sendBeacon(stop.action, new FormData(stop)));
