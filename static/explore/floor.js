// The ground of a grid or maze: where its cells are, and what is drawn on every picture of it. A cell is one unit.

import { outline } from "./ink.js";
import { Plane } from "./plane.js";

/** @import {Cells, Surface} from "./types.js" */

/** From this many pixels a cell, numbers are written in the cells. */
const LEGIBLE = 30;

/** The colours of the kinds of ground, in the order of their symbols. */
export const GROUNDS = ["floor", "rough", "wall"];
const SYMBOLS = ".~#";

export class Floor extends Plane {
  /** @param {Cells} picture */
  constructor(picture) {
    const centre = (cell) => [(cell % this.width) + 0.5, this.flip(Math.floor(cell / this.width)) + 0.5];
    super(centre, { size: 1, margin: 4 });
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

  name(cell) {
    return `(${cell % this.width}, ${Math.floor(cell / this.width)})`;
  }

  /** The cell at a point, or -1. */
  cellAt(x, y) {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return inside ? this.flip(Math.floor(y)) * this.width + Math.floor(x) : -1;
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
}
