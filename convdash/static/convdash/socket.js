const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;
const FINAL_CLOSE_CODES = [4403, 4404];

/** A JSON socket that reconnects by itself. Each connection begins with a snapshot from the server. */
export class LiveSocket {
  #socket;
  #wait = FIRST_WAIT_MS;

  constructor(path, { onFrame, onLost }) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.onFrame = onFrame;
    this.onLost = onLost;
    this.#connect();
  }

  /** A frame sent while disconnected is dropped: the next snapshot shows what is still to be sent. */
  send(frame) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** Give up on a connection that has gone quiet. A dead one can take minutes to say so. */
  reconnect() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.onLost({ final: false });
    this.#connect();
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onmessage = (event) => {
      this.#wait = FIRST_WAIT_MS;
      this.onFrame(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      const final = FINAL_CLOSE_CODES.includes(event.code);
      this.onLost({ final });
      if (final) return;
      // Jitter, so that a restarted server is not met by every page at once.
      setTimeout(() => socket === this.#socket && this.#connect(), this.#wait * (0.5 + Math.random()));
      this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
    };
  }
}
