// Draws a grid heuristic's estimate as a share of the true distance, cell by cell.

import { channels, pixel } from "./bitmap.js";
import { Floor } from "./floor.js";
import { write } from "./ink.js";
import { show } from "./order.js";

/** @import {Cells, Heat, Painter} from "./types.js" */

/** A little over the audit's own tolerance, since the values come as floats. */
const TOLERANCE = 1e-5;

/** From 0 to 1, or more for an estimate that is not admissible. */
function share(estimate, distance) {
  if (!(estimate >= -TOLERANCE) || estimate > distance + TOLERANCE * Math.max(1, distance)) {
    return Infinity;
  }
  return estimate >= distance ? 1 : Math.max(0, estimate / distance);
}

/** @param {Heat} heat */
export function summarise(heat) {
  const shares = heat.cell.map((_, i) => share(Number(heat.estimate[i]), Number(heat.distance[i])));
  const sound = shares.filter((value) => value <= 1);
  return { shares, over: shares.length - sound.length, mean: sound.reduce((a, b) => a + b, 0) / (sound.length || 1) };
}

/** @param {Cells} world @param {Heat} heat @returns {Painter} */
export function heatPainter(world, heat) {
  const floor = new Floor(world);
  const { shares } = summarise(heat);
  const places = new Map(heat.cell.map((cell, i) => [cell, i]));
  const [picture, over] = [floor.bitmap(), floor.bitmap()];
  let paintedFor;

  function paint(colours) {
    const [low, high, mark] = [colours["heat-low"], colours["heat-high"], colours.mark].map(channels);
    const ramp = Array.from({ length: 101 }, (_, at) => pixel(low.map((c, i) => c + ((high[i] - c) * at) / 100)));
    const wrong = pixel(mark);
    picture.pixels.set(floor.ground(colours));
    heat.cell.forEach((cell, i) => {
      picture.pixels[floor.index(cell)] = shares[i] > 1 ? wrong : ramp[Math.round(100 * shares[i])];
      over.pixels[floor.index(cell)] = shares[i] > 1 ? wrong : 0;
    });
    paintedFor = colours;
  }

  return (surface, moment) => {
    const { ctx, colours } = surface;
    if (paintedFor !== colours) {
      paint(colours);
    }
    picture.draw(ctx);
    over.hatch(surface);
    floor.detail(surface, (cell, x, y) => {
      const i = places.get(cell);
      if (i !== undefined) {
        const colour = shares[i] > 0.6 ? colours.paper : colours.ink;
        write(ctx, show(heat.estimate[i], 4), x, y - 0.2, 0.32, colour, { bold: true, room: 0.9 });
        write(ctx, show(heat.distance[i], 4), x, y + 0.2, 0.32, colour, { room: 0.9 });
      }
    });
    floor.ends(surface);
    floor.marks(surface, moment.marks);
  };
}
