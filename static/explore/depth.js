// The strip under a single state, which shows how deep a search has been.

import { box, write } from "./ink.js";
import { show } from "./numbers.js";
import { length } from "./timeline.js";

/** @import {Timeline} from "./types.js" */

/** The size of a scene that has a state above this strip. */
export const WIDTH = 400;
export const STATE_HEIGHT = 240;
const PLOT = { x: 20, y: 268, width: 360, height: 56 };
export const HEIGHT = PLOT.y + PLOT.height + 14;

/** Plots the g of each expansion, which shows the rounds of a deepening search and the dives of a greedy one. @param {Timeline} timeline */
export function plotter(timeline, search) {
  if (length(timeline) === 0) {
    return () => {};
  }
  const bars = Math.min(length(timeline), PLOT.width / 2);
  const barOf = (call) => Math.floor((call * bars) / length(timeline));
  const ranges = Array.from({ length: bars }, () => [Infinity, 0]);
  timeline.calls.g.forEach((g, call) => {
    if (Number.isFinite(g)) {
      const range = ranges[barOf(call)];
      [range[0], range[1]] = [Math.min(range[0], g), Math.max(range[1], g)];
    }
  });
  const deepest = Math.max(...ranges.map(([, most]) => most));
  const [width, unit] = [PLOT.width / bars, (PLOT.height - 3) / Math.max(1, deepest)];
  const title = `${search.terms[0]} of each expansion, from 0 to ${show(deepest)}`;
  return ({ ctx, colours }, call) => {
    box(ctx, PLOT.x - 3, PLOT.y - 3, PLOT.width + 6, PLOT.height + 6, 4, colours.floor);
    ranges.forEach(([least, most], bar) => {
      ctx.fillStyle = call >= 0 && bar <= barOf(call) ? colours.forward : colours["forward-open"];
      ctx.fillRect(PLOT.x + bar * width, PLOT.y + PLOT.height - 3 - most * unit, width, (most - least) * unit + 3);
    });
    ctx.fillStyle = colours.ink;
    ctx.fillRect(PLOT.x + (PLOT.width * (call + 1)) / length(timeline) - 1, PLOT.y - 3, 2, PLOT.height + 6);
    write(ctx, title, WIDTH / 2, PLOT.y - 14, 12, colours.quiet);
  };
}
