// Shades a map's cells straight into the canvas's pixels, so that a frame costs the same for any map and any search.

/** @import {Surface} from "./types.js" */

/** @typedef {number[]} Rgb */
/** @typedef {{rgb: Rgb, striped?: boolean}} Shade Stripes make cells differ by more than colour. */

/** A colour such as #0a1b2c. @returns {Rgb} */
export const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** So far from one colour towards another. @returns {Rgb} */
export const mix = (from, to, part) => from.map((value, i) => value + (to[i] - value) * part);

export const pixel = (rgb) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];

/** The pixel at (x, y) is on a stripe if `onStripe[x + y % period]`. */
export function stripePattern(width) {
  const period = Math.round(6 * devicePixelRatio);
  return { period, onStripe: Uint8Array.from({ length: width + period }, (_, i) => i % period < period / 3) };
}

export class Raster {
  image = new ImageData(1, 1);

  /** @param {import("./floor.js").Floor} floor */
  constructor(floor) {
    this.floor = floor;
  }

  /**
   * Covers the whole canvas.
   * @param {Surface} surface
   * @param {Shade[]} shades
   * @param {(cell: number) => number} shadeOf a cell's place among the shades
   */
  draw({ ctx, scale, view, colours }, shades, shadeOf) {
    const { width, height } = ctx.canvas;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
    }
    const paper = channels(colours.paper);
    // Large cells have numbers in them, which bold stripes would hide.
    const stripeOf = ({ rgb, striped }) => (striped ? mix(rgb, paper, scale < 24 ? 0.4 : 0.2) : rgb);
    const plain = Uint32Array.from(shades, ({ rgb }) => pixel(rgb));
    const stripes = Uint32Array.from(shades, (shade) => pixel(stripeOf(shade)));
    const { period, onStripe } = stripePattern(width);

    const unit = 1 / (scale * devicePixelRatio);
    const columns = Int32Array.from({ length: width }, (_, x) => Math.floor(view.x + (x + 0.5) * unit));
    const [left, right] = [columns.findIndex((x) => x >= 0), columns.findLastIndex((x) => x < this.floor.width)];
    const pixels = new Uint32Array(this.image.data.buffer).fill(pixel(paper));
    const row = new Uint8Array(width);
    for (let y = 0, shaded = -1; y < height; y++) {
      const first = this.floor.cellAt(0, view.y + (y + 0.5) * unit);
      if (first < 0) {
        continue;
      }
      for (let x = left; first !== shaded && x <= right; x++) {
        row[x] = shadeOf(first + columns[x]);
      }
      shaded = first;
      for (let x = left, shift = y % period; x <= right; x++) {
        pixels[y * width + x] = onStripe[x + shift] ? stripes[row[x]] : plain[row[x]];
      }
    }
    ctx.putImageData(this.image, 0, 0);
  }
}
