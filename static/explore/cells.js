// Draws a search of a grid or a maze.

import { blend, channels, pixel } from "./bitmap.js";
import { Floor } from "./floor.js";
import { outline, write } from "./ink.js";
import { show } from "./order.js";
import { drawPacman } from "./pacman.js";
import { lastCall, length, showsPath } from "./reel.js";

/** @import {Cells, Painter, Reel, Scene} from "./types.js" */

const NEVER = 2 ** 31 - 1;

/** @param {Cells} world @returns {Scene} */
export function cellScene(world) {
  const floor = new Floor(world);
  return {
    width: floor.width,
    height: floor.height,
    mostZoom: Math.max(2, Math.max(floor.width, floor.height) / 5),
    painter: (reel, order) => painter(floor, reel, order),
    name: (cell) => floor.name(cell),
    pick: (x, y) => (floor.cellAt(x, y) < 0 ? null : floor.name(floor.cellAt(x, y))),
    around: (cells) => floor.around(cells),
  };
}

/**
 * After how many expansions each side first generated, and first expanded, each pixel. With these a moment is drawn in
 * one pass over the cells touched, however it was arrived at.
 * @param {Floor} floor @param {Reel} reel
 */
function history(floor, reel) {
  const table = () => new Int32Array(floor.width * floor.height).fill(NEVER);
  const [opened, closed] = [[table(), table()], [table(), table()]];
  const touched = new Set();
  const note = (tables, side, cell, after) => {
    const index = floor.index(cell);
    tables[side][index] = Math.min(tables[side][index], after);
    touched.add(index);
  };
  reel.reaches.place.forEach((cell, i) => note(opened, reel.reaches.side[i], cell, reel.reaches.after[i]));
  reel.calls.place.forEach((cell, call) => note(closed, reel.calls.side[call], cell, call + 1));
  return { opened, closed, touched: Int32Array.from(touched) };
}

/** @param {Floor} floor @param {Reel} reel @returns {Painter} */
function painter(floor, reel, order) {
  const { opened, closed, touched } = history(floor, reel);
  const [picture, backward] = [floor.bitmap(), floor.bitmap()];

  function shade(surface, step) {
    const [closedF, closedB, openF, openB, rough] = ["forward", "backward", "forward-open", "backward-open", "rough"]
      .map((name) => pixel(channels(surface.colours[name])));
    const ground = floor.ground(surface.colours);
    picture.pixels.set(ground);
    for (const i of touched) {
      // A cell that both sides expanded keeps the forward colour, under the backward side's stripes.
      const colour = closed[0][i] <= step ? closedF
        : closed[1][i] <= step ? closedB
        : opened[0][i] <= step ? openF
        : opened[1][i] <= step ? openB
        : ground[i];
      picture.pixels[i] = ground[i] === rough ? blend(blend(colour, rough), rough) : colour;
      backward.pixels[i] = closed[1][i] <= step ? closedB : 0;
    }
    picture.draw(surface.ctx);
    if (order.twoWay) {
      backward.hatch(surface);
    }
  }

  return (surface, moment) => {
    const { ctx, colours } = surface;
    const call = lastCall(reel, moment);
    shade(surface, call + 1);
    if (showsPath(reel, moment)) {
      // While Pacman walks, the way ahead is faint.
      ctx.globalAlpha = moment.move > 0 ? 0.3 : 1;
      drawPath(surface, floor, reel.path);
      ctx.globalAlpha = 1;
      drawPath(surface, floor, reel.path.slice(0, Math.floor(moment.move) + 1));
    }
    floor.detail(surface, (cell, x, y) => {
      const first = Math.min(closed[0][floor.index(cell)], closed[1][floor.index(cell)]) - 1;
      // On a tour many states share a cell, so it has no one key.
      if (first <= call && !floor.world.tour) {
        const [, key] = order.terms(reel.calls.g[first], reel.calls.h[first]).at(-1);
        write(ctx, show(key, 4), x, y - 0.28, 0.3, colours["on-side"], { room: 0.9 });
      }
    });
    if (floor.world.kind === "maze") {
      drawPacman(surface, floor, reel, moment);
    } else {
      floor.ends(surface);
    }
    if (call >= 0 && moment.step < length(reel)) {
      floor.ring(surface, reel.calls.place[call], colours.ink);
    }
    floor.marks(surface, moment.marks);
  };
}

function drawPath({ ctx, scale, colours }, floor, path) {
  ctx.beginPath();
  path.forEach(([cell]) => ctx.lineTo(...floor.centre(cell)));
  const width = Math.max(0.1, 2.5 / scale);
  outline(ctx, colours.paper, width + 2.5 / scale);
  outline(ctx, colours.path, width);
}
