// Draws Pacman and the targets that he has left.

import { disc, outline } from "./ink.js";
import { chain, lastCall, onPath, showsPath } from "./timeline.js";

/** @import {Moment, Timeline, Surface} from "./types.js" */

/**
 * Shows the marked state if there is one, or else Pacman on his route, or else the state being expanded.
 * @param {Surface} surface @param {import("./floor.js").Floor} floor @param {Timeline} timeline @param {Moment} moment
 */
export function drawPacman({ ctx, scale, colours }, floor, timeline, moment) {
  const { from, to, part, left } = whereabouts(floor.picture, timeline, moment);
  for (const cell of floor.picture.tour ? left : floor.picture.goals) {
    disc(ctx, ...floor.centre(cell), Math.max(0.17, 2.5 / scale), colours.ink);
    outline(ctx, colours.paper, 1 / scale);
  }
  const [[x0, y0], [x1, y1]] = [floor.centre(from), floor.centre(to)];
  const [x, y] = [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
  const heading = Math.atan2(y1 - y0, x1 - x0);
  const mouth = 0.15 + 0.5 * Math.abs(Math.cos(Math.PI * part));
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.arc(x, y, Math.max(0.4, 6 / scale), heading + mouth, heading - mouth);
  ctx.closePath();
  ctx.fillStyle = colours.pacman;
  ctx.fill();
  outline(ctx, "#1c212c", 1.2 / scale);
}

function whereabouts(picture, timeline, moment) {
  const notIn = (cells) => {
    const eaten = new Set(cells);
    return picture.goals.filter((cell) => !eaten.has(cell));
  };
  if (moment.marks.length > 0 && picture.tour) {
    const [cell, ...left] = moment.marks[0].pose;
    return { from: cell, to: cell, part: 0, left };
  }
  if (showsPath(timeline, moment)) {
    const { index, from, to, part } = onPath(timeline, moment);
    return { from: from[0], to: to[0], part, left: notIn(timeline.path.slice(0, index + 1).flat()) };
  }
  // Off a tour the shading says all, and he waits at the start.
  const call = picture.tour ? lastCall(timeline, moment) : -1;
  const places = call < 0 ? [picture.start] : chain(timeline, call).places;
  return { from: places.at(-1), to: places.at(-1), part: 0, left: notIn(places) };
}
