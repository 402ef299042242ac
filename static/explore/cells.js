// Draws a search of a grid or a maze.

import { Floor, GROUNDS } from "./floor.js";
import { outline, write } from "./ink.js";
import { show } from "./numbers.js";
import { drawPacman } from "./pacman.js";
import { channels, mix, Raster } from "./raster.js";
import { lastCall, length, showsPath } from "./timeline.js";

/** @import {Cells, Painter, Timeline, Scene} from "./types.js" */

const NEVER = 2 ** 31 - 1;

/** Untouched; expanded forward, backward and both ways; open forward and backward. */
const STATUSES = [
  {},
  { colour: "forward" },
  { colour: "backward", striped: true },
  { colour: "forward", striped: true },
  { colour: "forward-open" },
  { colour: "backward-open" },
];

/** @param {Cells} picture @returns {Scene} */
export function cellScene(picture) {
  const floor = new Floor(picture);
  return {
    width: floor.width,
    height: floor.height,
    mostZoom: Math.max(2, Math.max(floor.width, floor.height) / 5),
    painter: (timeline) => painter(floor, timeline),
    name: (timeline, call) => floor.name(timeline.calls.place[call]),
    pick: (x, y) => (floor.cellAt(x, y) < 0 ? null : floor.name(floor.cellAt(x, y))),
    // A grid can be far larger than the part that matters.
    around: picture.walker ? undefined : (cells) => floor.around(cells),
    walks: picture.walker,
    legend: { search: true, numbers: !picture.tour, rough: picture.terrain.includes("~") },
  };
}

/**
 * After how many expansions each side first generated, and first expanded, each cell. With these any moment is drawn
 * without going through those before it.
 * @param {Floor} floor @param {Timeline} timeline
 */
function history(floor, { calls, reaches }) {
  const table = () => new Int32Array(floor.ground.length).fill(NEVER);
  const [opened, closed] = [[table(), table()], [table(), table()]];
  const note = (times, cell, after) => (times[cell] = Math.min(times[cell], after));
  reaches.place.forEach((cell, i) => note(opened[reaches.side[i]], cell, reaches.after[i]));
  calls.place.forEach((cell, call) => note(closed[calls.side[call]], cell, call + 1));
  return { opened, closed };
}

/** A shade for each status on each ground. Rough ground shows through the search. */
function shades(colours) {
  return STATUSES.flatMap(({ colour, striped }) => GROUNDS.map((ground) => ({
    rgb: mix(channels(colours[colour ?? ground]), channels(colours[ground]), ground === "floor" ? 0 : 0.7),
    striped,
  })));
}

/** @param {Floor} floor @param {Timeline} timeline @returns {Painter} */
function painter(floor, timeline) {
  const { opened, closed } = history(floor, timeline);
  const raster = new Raster(floor);

  /** A cell's place among the {@link STATUSES}. */
  function status(cell, step) {
    const expanded = (closed[0][cell] <= step ? 1 : 0) + (closed[1][cell] <= step ? 2 : 0);
    return expanded || (opened[0][cell] <= step ? 4 : opened[1][cell] <= step ? 5 : 0);
  }

  return (surface, moment) => {
    const { ctx, colours } = surface;
    const call = lastCall(timeline, moment);
    raster.draw(surface, shades(colours), (cell) => status(cell, call + 1) * GROUNDS.length + floor.ground[cell]);
    if (showsPath(timeline, moment)) {
      // While Pacman walks, the way ahead is faint.
      ctx.globalAlpha = moment.move > 0 ? 0.3 : 1;
      drawPath(surface, floor, timeline.path);
      ctx.globalAlpha = 1;
      drawPath(surface, floor, timeline.path.slice(0, Math.floor(moment.move) + 1));
    }
    floor.detail(surface, (cell, x, y) => {
      const first = Math.min(closed[0][cell], closed[1][cell]) - 1;
      // On a tour many states share a cell, so it has no one key.
      if (first <= call && !floor.picture.tour) {
        write(ctx, show(timeline.calls.key[first], 4), x, y - 0.28, 0.28, colours["on-side"], { room: 0.8 });
      }
    });
    if (floor.picture.walker) {
      drawPacman(surface, floor, timeline, moment);
    } else {
      floor.ends(surface);
    }
    if (call >= 0 && moment.step < length(timeline)) {
      floor.ring(surface, timeline.calls.place[call], colours.ink);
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
