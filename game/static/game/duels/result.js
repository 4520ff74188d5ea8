// Keeps the result up with the opponent, who may yet give their rating or ask for a rematch.

import { LiveSocket } from "../../convdash/socket.js";

const peers = document.getElementById("peers");
let seen = Number(peers.dataset.seq);

new LiveSocket(peers.dataset.socket, {
  onFrame({ seq }) {
    if (!(seq > seen)) return;
    seen = seq;
    window.htmx.trigger(peers, "changed");
  },
  onLost() {},
});
