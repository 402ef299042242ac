// <small-replay data-replay="ADDRESS">: one run with a slider, opened at its fault. It is fetched when it comes into view.

import { Camera } from "./camera.js";
import { fetchReplay } from "./fetch.js";
import { count } from "./numbers.js";
import { Pane } from "./pane.js";
import { sceneOf } from "./scene.js";
import { length } from "./timeline.js";

class SmallReplay extends HTMLElement {
  connectedCallback() {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        observer.disconnect();
        this.textContent = "Loading the replay…";
        fetchReplay(this.dataset.replay, this).then((replay) => this.#open(replay), (failure) => (this.textContent = failure.message));
      }
    });
    observer.observe(this);
  }

  /** @param {import("./types.js").Replay} replay */
  #open(replay) {
    this.replaceChildren(document.getElementById("small-replay").content.cloneNode(true));
    const steps = length(replay.yours);
    const fault = replay.faultAt < 0 ? steps : replay.faultAt;
    const slider = Object.assign(this.querySelector("input"), { max: steps, value: fault });
    slider.closest(".track").hidden = steps === 0;
    for (const { label, state } of replay.marks) {
      this.querySelector(".marks").append(Object.assign(document.createElement("li"), { textContent: `${label}: ${state}` }));
    }

    if (replay.routes) {
      this.querySelector("canvas").ariaLabel = "Your route, over the shortest";
    }
    const scene = sceneOf(replay.picture, { twoWay: replay.twoWay, searches: steps > 0 }, replay.routes);
    const paint = scene.painter(replay.yours, replay);
    const camera = new Camera(scene);
    const pane = new Pane(this.querySelector("canvas"), camera, (surface) => {
      const marks = slider.valueAsNumber === fault ? replay.marks : [];
      paint(surface, { step: slider.valueAsNumber, move: 0, marks, pathless: replay.judgesHeuristic && marks.length > 0 });
    });
    slider.oninput = () => {
      slider.nextElementSibling.textContent = `${count(slider.valueAsNumber)} of ${count(steps)}`;
      pane.redraw();
    };
    slider.oninput();
    if (scene.around && replay.marks.length > 0) {
      camera.frame(scene.around(replay.marks.map((mark) => mark.pose[0])));
    }
  }
}

customElements.define("small-replay", SmallReplay);
