// Refuses a log that is too big before it is sent, and says that a sent one is being read.

const form = document.getElementById("upload");
const { log } = form.elements;
const button = form.querySelector("button");
const status = form.querySelector("[role=status]");

function setWorking(isWorking) {
  button.disabled = isWorking;
  status.textContent = isWorking ? status.dataset.working : "";
}

log.addEventListener("change", () => {
  log.setCustomValidity(log.files[0]?.size > Number(log.dataset.mostBytes) ? form.dataset.tooBig : "");
});
form.addEventListener("submit", () => setWorking(true));
addEventListener("pageshow", () => setWorking(false));
