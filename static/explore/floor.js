// The ground of a grid or maze: where its cells are, and what is drawn on every picture of it. A cell is one unit.

import { box, callout, disc, outline, write } from "./ink.js";

/** @import {Box, Cells, Mark, Surface} from "./types.js" */

/** From this many pixels a cell, numbers are written in the cells. */
const LEGIBLE = 30;

/** The colours of the kinds of ground, in the order of their symbols. */
export const GROUNDS = ["floor", "rough", "wall"];
const SYMBOLS = ".~#";

export class Floor {
  /** @param {Cells} picture */
  constructor(picture) {
    this.picture = picture;
    this.width = picture.width;
    this.height = picture.terrain.length / picture.width;
    /** Each cell's place among the {@link GROUNDS}. */
    this.ground = Uint8Array.from(picture.terrain, (symbol) => SYMBOLS.indexOf(symbol));
  }

  /** Turns a row into a y, or back. */
  flip(y) {
    return this.picture.upward ? this.height - 1 - y : y;
  }

  centre(cell) {
    return [(cell % this.width) + 0.5, this.flip(Math.floor(cell / this.width)) + 0.5];
  }

  name(cell) {
    return `(${cell % this.width}, ${Math.floor(cell / this.width)})`;
  }

  /** The cell at a point, or -1. */
  cellAt(x, y) {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return inside ? this.flip(Math.floor(y)) * this.width + Math.floor(x) : -1;
  }

  /** @returns {Box} */
  around(cells) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const cell of cells) {
      const [x, y] = this.centre(cell);
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const margin = 4 + 0.08 * Math.max(right - left, bottom - top);
    return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  }

  /** Rules the cells once they are large enough, and then lets the caller write in each. @param {Surface} surface */
  detail({ ctx, scale, view, colours }, annotate) {
    if (scale < 12) {
      return;
    }
    const [left, right] = [Math.max(0, Math.floor(view.x)), Math.min(this.width, view.x + view.width)];
    const [top, bottom] = [Math.max(0, Math.floor(view.y)), Math.min(this.height, view.y + view.height)];
    ctx.beginPath();
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = this.cellAt(x, y);
        if (this.picture.terrain[cell] !== "#") {
          ctx.rect(x, y, 1, 1);
          if (scale >= LEGIBLE && cell !== this.picture.start && !this.picture.goals.includes(cell)) {
            annotate(cell, x + 0.5, y + 0.5);
          }
        }
      }
    }
    ctx.globalAlpha = 0.25;
    outline(ctx, colours.quiet, 1 / scale);
    ctx.globalAlpha = 1;
  }

  /** Letters the start and the goal. @param {Surface} surface */
  ends({ ctx, scale, colours }) {
    const radius = Math.max(0.3, 8 / scale);
    for (const [cell, letter] of [[this.picture.start, "S"], [this.picture.goals[0], "G"]]) {
      const [x, y] = this.centre(cell);
      disc(ctx, x, y, radius, colours.ink);
      outline(ctx, colours.paper, 1.5 / scale);
      write(ctx, letter, x, y, radius * 1.3, colours.paper, { bold: true });
    }
  }

  /** Draws a square round a cell, never too small to see, and returns half its side. @param {Surface} surface */
  ring({ ctx, scale, colours }, cell, colour) {
    const [x, y] = this.centre(cell);
    const half = Math.max(0.5, 6 / scale);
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
