/** The fuse and its digits, drawn from the deadline because background tabs throttle timers. */
export class Countdown {
  #timer;
  #frame;

  constructor(element, onExpiry) {
    this.element = element;
    this.fuse = element.querySelector("i");
    this.digits = element.querySelector("b");
    this.warning = element.querySelector("[role=alert]");
    this.onExpiry = onExpiry;
  }

  start(remaining, limit) {
    this.stop();
    const deadline = performance.now() + remaining * 1000;
    const draw = () => {
      const left = Math.max(0, deadline - performance.now()) / 1000;
      const share = left / limit;
      this.fuse.style.scale = `${share} 1`;
      this.digits.textContent = left < 10 ? left.toFixed(1) : Math.ceil(left);
      // The colours change where the speed score does.
      this.element.dataset.urgency = share < 0.2 ? "last" : share < 0.5 ? "hurry" : "";
      this.warning.hidden = share >= 0.2;
      if (left > 0) this.#frame = requestAnimationFrame(draw);
    };
    draw();
    this.#timer = setTimeout(this.onExpiry, remaining * 1000);
  }

  stop() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }
}
