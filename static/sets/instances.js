// <instance-picture>: draws the instance whose button was pressed in the table beside it, and at first the top one.

import { Camera } from "../explore/camera.js";
import { Pane } from "../explore/pane.js";
import { sceneOf } from "../explore/scene.js";
import { pathTimeline } from "../explore/timeline.js";

/** @import {Picture, Pose, Routes} from "../explore/types.js" */

class InstancePicture extends HTMLElement {
  #latest = 0;

  connectedCallback() {
    const task = /** @type {HTMLDetailsElement} */ (this.closest("details"));
    const buttons = /** @type {HTMLButtonElement[]} */ ([...task.querySelectorAll("button[data-drawing]")]);
    /** @param {HTMLButtonElement} chosen */
    const choose = (chosen) => {
      buttons.forEach((button) => (button.ariaPressed = String(button === chosen)));
      this.#show(chosen);
    };
    for (const button of buttons) {
      button.onclick = () => {
        choose(button);
        this.scrollIntoView({ block: "nearest" });
      };
    }
    const begin = () => task.open && this.#latest === 0 && choose(buttons[0]);
    task.addEventListener("toggle", begin);
    begin();
  }

  /** @param {HTMLButtonElement} button */
  async #show(button) {
    const turn = ++this.#latest;
    const caption = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    const name = button.textContent;
    caption.textContent = `Loading ${name}…`;
    /** @type {{picture: Picture, path: Pose[], routes: Routes | null} | null} */
    const drawing = await fetch(String(button.dataset.drawing)).then((reply) => (reply.ok ? reply.json() : null)).catch(() => null);
    if (turn !== this.#latest) {
      return;
    }
    // A pane keeps its canvas for good, so each picture gets a new one.
    const canvas = Object.assign(document.createElement("canvas"), { role: "img", tabIndex: 0, ariaLabel: name, hidden: !drawing });
    this.querySelector("canvas")?.replaceWith(canvas);
    caption.textContent = drawing ? name : `${name} could not be loaded. Reload the page.`;
    if (drawing) {
      const scene = sceneOf(drawing.picture, { twoWay: false, searches: false }, drawing.routes);
      const paint = scene.painter(pathTimeline(drawing.path), { terms: ["g", "h", "f"], twoWay: false });
      new Pane(canvas, new Camera(scene), (surface) => paint(surface, { step: 0, move: 0, marks: [] })).camera.obey(this);
    }
  }
}

customElements.define("instance-picture", InstancePicture);
