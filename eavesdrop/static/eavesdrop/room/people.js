import { drawAvatar } from "./message.js";
import { word } from "./words.js";

const TYPING_MS = 5000;
const template = document.getElementById("member-template").content.firstElementChild;
const nameList = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" });

/** The members: who belongs, who is here, and who is typing. */
export class People {
  #members = [];
  #you = null;
  #here = new Set();
  #typing = new Map();
  #list = document.getElementById("members");

  constructor(onChoose) {
    this.#list.addEventListener("click", ({ target }) => {
      const row = target.closest("li");
      if (row) onChoose(this.get(Number(row.dataset.id)));
    });
  }

  get you() {
    return this.get(this.#you);
  }

  get(id) {
    return this.#members.find((member) => member.id === id);
  }

  setMembers(members, you = this.#you) {
    this.#members = members;
    this.#you = you;
    this.#draw();
  }

  setHere(ids) {
    if (String(ids) === String([...this.#here])) return;
    this.#here = new Set(ids);
    this.#draw();
  }

  setTyping(id, isTyping) {
    clearTimeout(this.#typing.get(id));
    if (isTyping) this.#typing.set(id, setTimeout(() => this.setTyping(id, false), TYPING_MS));
    else this.#typing.delete(id);
    const names = this.#members.filter((member) => this.#typing.has(member.id)).map((member) => member.name);
    document.getElementById("typing").textContent = names.length ? word("typing", { names: nameList.format(names) }) : "";
  }

  #draw() {
    const isHere = (member) => this.#here.has(member.id) || member.id === this.#you;
    const sorted = this.#members.toSorted((one, other) => isHere(other) - isHere(one));
    this.#list.replaceChildren(...sorted.map((member) => this.#row(member, isHere(member))));
    document.getElementById("here-count").textContent = word("here", { number: sorted.filter(isHere).length });
  }

  #row(member, isHere) {
    const row = template.cloneNode(true);
    const isYou = member.id === this.#you;
    const facts = { you: isYou, online: isHere && !isYou, owner: member.is_owner, muted: member.is_muted, blocked: member.is_blocked };
    row.dataset.id = member.id;
    row.classList.toggle("here", isHere);
    drawAvatar(row.querySelector(".avatar"), member.name, member.id);
    row.querySelector("b").textContent = member.name;
    row.querySelector("small").textContent = Object.keys(facts).filter((fact) => facts[fact]).map((fact) => word(fact)).join(" · ");
    row.querySelector("button").disabled = isYou;
    return row;
  }
}
