// What can be done about a message or a member. The server decides; this only offers what it would allow.

import { summaryOf } from "./message.js";

/** Resolves to the value of the button that closed the dialog, or to "" if it was dismissed. */
function ask(dialog) {
  dialog.returnValue = "";
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

function choose(title, offered) {
  const dialog = document.getElementById("choices");
  dialog.querySelector("p").textContent = title;
  for (const button of dialog.querySelectorAll("button")) button.hidden = button.value !== "" && !offered[button.value];
  return ask(dialog);
}

function frameAbout(member, choice) {
  if (choice === "block" || choice === "unblock") return { type: "block", member, is_blocked: choice === "block" };
  return choice ? { type: "moderate", member, measure: choice } : null;
}

export async function chooseForMember(member, you) {
  const choice = await choose(member.name, {
    block: !member.is_blocked,
    unblock: member.is_blocked,
    mute: you.is_owner && !member.is_muted,
    unmute: you.is_owner && member.is_muted,
    ban: you.is_owner,
  });
  return frameAbout(member.id, choice);
}

export async function chooseForMessage(message, you, onReply) {
  const isOwn = message.member === you.id;
  const byAnother = !isOwn && message.member !== null;
  const choice = await choose(summaryOf(message), {
    reply: !message.is_blocked && !you.is_muted,
    block: byAnother && !message.is_blocked,
    unblock: message.is_blocked,
    report: !isOwn,
    delete: isOwn || you.is_owner,
    ban: byAnother && you.is_owner,
  });
  if (choice === "reply") return onReply(message);
  if (choice === "delete") return { type: "delete", message: message.id };
  return choice === "report" ? askWhy(message) : frameAbout(message.member, choice);
}

async function askWhy(message) {
  const reason = document.getElementById("report-reason");
  reason.value = "";
  return (await ask(document.getElementById("report"))) && { type: "report", message: message.id, reason: reason.value };
}
