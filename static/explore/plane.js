// What is drawn alike on every map, whether its places are cells or vertices.

import { box, callout, disc, outline, write } from "./ink.js";

/** @import {Box, Mark, Pose, Surface} from "./types.js" */

export class Plane {
  /**
   * @param {(place: number) => number[]} centre the x and y of a place
   * @param {{size: number, margin: number}} units how wide a place is, and the least room to leave around some
   */
  constructor(centre, { size, margin }) {
    Object.assign(this, { centre, size, margin });
  }

  /** @param {Iterable<number>} places @returns {Box} */
  around(places) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const place of places) {
      const [x, y] = this.centre(place);
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const margin = this.margin + 0.08 * Math.max(right - left, bottom - top);
    return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  }

  /** @param {Surface} surface @param {Pose[]} path */
  path({ ctx, scale, colours }, path) {
    ctx.beginPath();
    path.forEach(([place]) => ctx.lineTo(...this.centre(place)));
    const width = Math.max(0.1 * this.size, 2.5 / scale);
    outline(ctx, colours.paper, width + 2.5 / scale);
    outline(ctx, colours.path, width);
  }

  /** Letters the start and the goal. @param {Surface} surface @param {{start: number, goals: number[]}} picture */
  ends({ ctx, scale, colours }, { start, goals }) {
    const radius = Math.max(0.3 * this.size, 8 / scale);
    for (const [place, letter] of [[start, "S"], [goals[0], "G"]]) {
      const [x, y] = this.centre(place);
      disc(ctx, x, y, radius, colours.ink);
      outline(ctx, colours.paper, 1.5 / scale);
      write(ctx, letter, x, y, radius * 1.3, colours.paper, { bold: true });
    }
  }

  /** Draws a square round a place, never too small to see, and returns half its side. @param {Surface} surface */
  ring({ ctx, scale, colours }, place, colour) {
    const [x, y] = this.centre(place);
    const half = Math.max(0.5 * this.size, 6 / scale);
    box(ctx, x - half, y - half, 2 * half, 2 * half, 2 / scale);
    outline(ctx, colours.paper, 5 / scale);
    outline(ctx, colour, 2.5 / scale);
    return half;
  }

  /** @param {Surface} surface @param {Mark[]} marks */
  marks(surface, marks) {
    const { view, scale } = surface;
    const points = marks.map((mark) => this.centre(mark.pose[0]));
    marks.forEach((mark, i) => {
      const [x, y] = points[i];
      if (x < view.x || x > view.x + view.width || y < view.y || y > view.y + view.height) {
        return;
      }
      const half = this.ring(surface, mark.pose[0], surface.colours.mark);
      // Two labels point away from each other, unless that would put one off the picture.
      const otherY = points[1 - i]?.[1] ?? Infinity;
      const room = half + 42 / scale;
      const above = y + room > view.y + view.height || (y - room > view.y && (y < otherY || (y === otherY && i === 0)));
      callout(surface, i + 1, mark.label, x, y, above ? -half : half);
    });
  }
}
