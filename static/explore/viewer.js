// The replay page: fetches the film, and wires its panes to the controls.

import { Camera } from "./camera.js";
import { describeHeat, describeMoment, legendOf } from "./captions.js";
import { heatPainter } from "./heat.js";
import { Order } from "./order.js";
import { Pane } from "./pane.js";
import { savePng } from "./png.js";
import { length } from "./reel.js";
import { sceneOf } from "./scene.js";
import { Transport } from "./transport.js";

/** @import {Film} from "./types.js" */

const root = document.getElementById("viewer");
const status = document.getElementById("status");
const stamp = (id) => document.getElementById(id).content.cloneNode(true);
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** Asks until the server has finished running the code again. @returns {Promise<Film>} */
async function fetchFilm() {
  for (;;) {
    const response = await fetch(root.dataset.film).catch(() => null);
    if (response === null || response.redirected) {
      throw new Error("The replay could not be fetched. Reload the page to try again.");
    }
    if (!response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      throw new Error(page.querySelector("main p")?.textContent ?? "The replay could not be made.");
    }
    const film = await response.json();
    if (!film.pending) {
      return film;
    }
    status.textContent = "Running your code again to record this instance…";
    await new Promise((resume) => setTimeout(resume, 300));
  }
}

/** @param {Film} film */
function open(film) {
  root.append(stamp("viewer-parts"));
  const order = new Order(film.algorithm, film.weight);
  const reels = [film.yours, film.reference].filter(Boolean);
  const steps = Math.max(...reels.map(length));
  const walks = film.world.kind === "maze" || film.world.kind === "puzzle";
  const moves = walks ? Math.max(0, ...reels.map((reel) => reel.path.length - 1)) : 0;
  const scene = sceneOf(film.world, { twoWay: order.twoWay, searches: steps > 0 });
  const camera = new Camera(scene);
  const transport = new Transport(root, steps, moves);

  // A list of actions goes wrong at its end.
  const faultMove = steps === 0 && film.marks.length > 0 ? Math.max(0, film.yours.path.length - 1) : 0;
  const fault = [film.faultAt < 0 ? steps : film.faultAt, Math.min(moves, faultMove)];
  const marks = () => (transport.step === fault[0] && transport.move === fault[1] ? film.marks : []);
  const moment = (marked) => {
    const shown = marked ? marks() : [];
    // A counterexample has nothing to do with the path.
    return { step: transport.step, move: transport.move, marks: shown, pathless: film.judgesHeuristic && shown.length > 0 };
  };

  const panels = reels.map((reel) => {
    const paint = scene.painter(reel, order);
    const describe = () => describeMoment(reel, scene, order, moment(false));
    return addPanel(reel.title, camera, (surface) => paint(surface, moment(reel === film.yours)), describe);
  });
  if (film.heat) {
    const [paint, summary] = [heatPainter(film.world, film.heat), describeHeat(film.heat)];
    panels.push(addPanel("Estimate against true distance", camera, (surface) => paint(surface, moment(true)), () => summary));
  }
  transport.addEventListener("change", () => {
    panels.forEach((panel) => panel.update());
    transport.stepSlider.setAttribute("aria-valuetext", panels[0].describe());
  });

  // A close-up of the fault gives way to the whole search on playing, unless the reader has chosen a view since.
  let closeUp = false;
  camera.addEventListener("change", () => (closeUp = false));
  transport.addEventListener("play", () => closeUp && frame(camera, film, searched(film)));
  const toFault = () => {
    const marked = film.marks.map((mark) => mark.pose[0]);
    const before = film.judgesHeuristic ? [] : film.yours.calls.place.slice(0, fault[0]);
    transport.seek(...fault);
    frame(camera, film, marked.length > 0 ? [...marked, ...before] : searched(film));
    closeUp = marked.length > 0;
  };
  Object.assign(root.querySelector("#to-fault"), { hidden: film.marks.length === 0, onclick: toFault });
  root.querySelector("#save").onclick = () => {
    const lines = (panel, i) => [panel.describe(), ...(i === 0 ? marks().map((mark, n) => `${n + 1}. ${words(mark)}`) : [])];
    savePng(panels.map((panel, i) => ({ ...panel, lines: lines(panel, i) })), root.dataset.fileName);
  };
  camera.obey(root);
  explain(film, order);
  toFault();
}

function addPanel(title, camera, paint, describe) {
  const figure = stamp("viewer-pane").firstElementChild;
  root.querySelector(".panes").append(figure);
  figure.querySelector("h2").textContent = title;
  const canvas = figure.querySelector("canvas");
  canvas.setAttribute("aria-label", title);
  const pane = new Pane(canvas, camera, paint);
  const update = () => {
    figure.querySelector("figcaption").textContent = describe();
    pane.redraw();
  };
  return { pane, title, describe, update };
}

/** A grid can be far larger than the part that matters. Other worlds are seen whole. @param {Film} film */
function frame(camera, film, cells) {
  if (film.world.kind === "grid") {
    camera.frame(camera.scene.around(cells));
  } else {
    camera.fit();
  }
}

/** The ends of a grid, and the cells that either search expanded. @param {Film} film */
const searched = ({ world, yours, reference }) => [world.start].concat(world.goals, yours.calls.place, reference?.calls.place ?? []);

const words = (mark) => `${mark.label}: ${mark.state}`;

/** @param {Film} film */
function explain(film, order) {
  root.dataset.kind = film.world.kind;
  root.querySelector(".marks").append(...film.marks.map((mark) => element("li", words(mark))));
  root.querySelector(".omissions").append(...film.notes.map((note) => element("p", note)));
  const legend = legendOf(film, order);
  root.querySelectorAll("[data-legend]").forEach((entry) => (entry.hidden = !legend[entry.dataset.legend]));
}

try {
  open(await fetchFilm());
  status.remove();
} catch (failure) {
  Object.assign(status, { textContent: failure.message, className: "notice bad" });
  status.removeAttribute("aria-busy");
}
