import { count } from "./numbers.js";

/** At normal speed a search takes about this many seconds, and so does a long path. */
const SECONDS = 15;
const LEAST_STEPS_A_SECOND = 1.2;
const LEAST_MOVES_A_SECOND = 3;

/** The play button and the two sliders: first through the search, and then along its path. It fires "change" and "play". */
export class Transport extends EventTarget {
  step = 0;
  move = 0;

  /** @param {HTMLElement} controls */
  constructor(controls, steps, moves) {
    super();
    Object.assign(this, { steps, moves });
    [this.button, this.speed, this.stepSlider, this.moveSlider] =
      ["#play", "#speed", "#step", "#move"].map((id) => controls.querySelector(id));
    for (const [slider, most] of [[this.stepSlider, steps], [this.moveSlider, moves]]) {
      slider.max = most;
      slider.closest(".track").hidden = most === 0;
    }
    this.stepSlider.oninput = () => this.seek(this.stepSlider.valueAsNumber, 0);
    this.moveSlider.oninput = () => this.seek(steps, this.moveSlider.valueAsNumber);
    this.button.onclick = () => (this.request ? this.seek(Math.floor(this.step), Math.floor(this.move)) : this.#play());
    controls.querySelector("#back").onclick = () => this.seek(...this.#split(Math.ceil(this.step + this.move) - 1));
    controls.querySelector("#forward").onclick = () => this.seek(...this.#split(Math.floor(this.step + this.move) + 1));
    for (const control of controls.querySelectorAll("#play, #back, #forward, #speed")) {
      control.disabled = steps + moves === 0;
    }
  }

  /** Pauses, and goes to a moment. */
  seek(step, move) {
    cancelAnimationFrame(this.request);
    this.request = undefined;
    this.button.textContent = "Play";
    this.#show(step, move);
  }

  /** A place on the whole timeline, as a step and a move. */
  #split(place) {
    const within = Math.max(0, Math.min(place, this.steps + this.moves));
    return [Math.min(within, this.steps), Math.max(0, within - this.steps)];
  }

  #show(step, move) {
    Object.assign(this, { step, move });
    for (const [slider, value] of [[this.stepSlider, step], [this.moveSlider, move]]) {
      slider.value = Math.floor(value);
      slider.nextElementSibling.textContent = `${count(Math.floor(value))} of ${count(Number(slider.max))}`;
    }
    this.dispatchEvent(new Event("change"));
  }

  #play() {
    if (this.step === this.steps && (this.move === 0 || this.move === this.moves)) {
      this.#show(0, 0);
    }
    this.button.textContent = "Pause";
    this.dispatchEvent(new Event("play"));
    let before;
    const tick = (now) => {
      // A tab that was hidden goes on from where it was.
      const seconds = Math.min(0.1, (now - (before ?? now)) / 1000);
      before = now;
      const [step, move] = this.#split(this.step + this.move + seconds * this.#rate());
      // A fast search must not carry its pace into the path.
      this.#show(step, this.step < this.steps ? 0 : move);
      if (this.step === this.steps && this.move === this.moves) {
        this.seek(this.steps, this.moves);
      } else {
        this.request = requestAnimationFrame(tick);
      }
    };
    this.request = requestAnimationFrame(tick);
  }

  #rate() {
    const [total, least] = this.step < this.steps ? [this.steps, LEAST_STEPS_A_SECOND] : [this.moves, LEAST_MOVES_A_SECOND];
    return this.speed.value === "one" ? least : Number(this.speed.value) * Math.max(least, total / SECONDS);
  }
}
