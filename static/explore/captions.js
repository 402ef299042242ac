// Says in words what a pane shows.

import { summarise } from "./heat.js";
import { count, show } from "./order.js";
import { lastCall, length, showsPath } from "./reel.js";

/** @import {Film, Heat, Moment, Reel, Scene} from "./types.js" */

const some = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Reel} reel @param {Scene} scene @param {import("./order.js").Order} order @param {Moment} moment */
export function describeMoment(reel, scene, order, moment) {
  const call = lastCall(reel, moment);
  const path = showsPath(reel, moment) ? `A path of ${some(reel.path.length - 1, "move")}.` : "";
  if (length(reel) === 0) {
    return path || "No expansions and no path.";
  }
  if (call < 0) {
    return `Before the first of ${some(reel.allCalls, "expansion")}.`;
  }
  const { side, g, h } = reel.calls;
  const facts = [
    order.twoWay && ["forward", "backward"][side[call]],
    scene.name(reel, call),
    ...order.terms(g[call], h[call]).map(([letter, value]) => `${letter}\u00a0=\u00a0${show(value)}`),
  ];
  return `Expansion ${count(call + 1)} of ${count(reel.allCalls)}: ${facts.filter(Boolean).join(", ")}. ${path}`.trim();
}

/** @param {Heat} heat */
export function describeHeat(heat) {
  const { over, mean } = summarise(heat);
  const wrong = over === 0 ? "None is" : `${count(over)} ${over === 1 ? "is" : "are"}`;
  const rest = over === heat.cell.length ? "" : `, and ${over === 0 ? "they" : "the rest"} average ${Math.round(100 * mean)}% of it`;
  return `The judge asked for ${some(heat.cell.length, "estimate")}. ${wrong} over the true distance${rest}.`;
}

/** The entries of the legend that a film needs. @param {Film} film @param {import("./order.js").Order} order */
export function legendOf(film, order) {
  const reels = [film.yours, film.reference].filter(Boolean);
  const shaded = film.world.kind !== "puzzle" && reels.some((reel) => length(reel) > 0);
  return {
    "one-way": shaded && !order.twoWay,
    "two-way": shaded && order.twoWay,
    path: film.world.kind !== "puzzle" && reels.some((reel) => reel.path.length > 0),
    numbers: shaded && film.world.tour === false,
    rough: film.world.terrain?.includes("~"),
    heat: film.heat !== null,
  };
}
