// A picture with one pixel a cell, which is what keeps a search of any size quick to redraw.

/** @import {Surface} from "./types.js" */

/** A colour such as #0a1b2c, as red, green and blue. */
export const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** An opaque colour as one element of {@link Bitmap#pixels}. */
export const pixel = (rgb) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];

/** Halfway between two opaque pixels. */
export const blend = (a, b) => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

export class Bitmap {
  constructor(width, height) {
    this.canvas = new OffscreenCanvas(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.stripes = new OffscreenCanvas(1, 1);
  }

  draw(ctx) {
    this.canvas.getContext("2d").putImageData(this.image, 0, 0);
    // Shrinking without smoothing would lose thin walls.
    ctx.imageSmoothingEnabled = ctx.getTransform().a < 1;
    ctx.drawImage(this.canvas, 0, 0);
  }

  /** Draws stripes wherever a pixel is set, so that those cells differ by more than colour. @param {Surface} surface */
  hatch({ ctx, scale, colours }) {
    const { width, height } = ctx.canvas;
    if (this.stripes.width !== width || this.stripes.height !== height) {
      Object.assign(this.stripes, { width, height });
    }
    const layer = this.stripes.getContext("2d");
    layer.reset();
    layer.setTransform(ctx.getTransform());
    this.draw(layer);
    layer.resetTransform();
    layer.globalCompositeOperation = "source-in";
    layer.fillStyle = layer.createPattern(stripe(colours.paper), "repeat");
    layer.fillRect(0, 0, width, height);
    ctx.save();
    ctx.resetTransform();
    // Large cells have numbers in them, which bold stripes would hide.
    ctx.globalAlpha = scale < 24 ? 0.4 : 0.2;
    ctx.drawImage(this.stripes, 0, 0);
    ctx.restore();
  }
}

function stripe(colour) {
  const size = Math.round(6 * devicePixelRatio);
  const tile = new OffscreenCanvas(size, size);
  const ctx = tile.getContext("2d");
  ctx.fillStyle = colour;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size / 3; x++) {
      ctx.fillRect((size + x - y) % size, y, 1, 1);
    }
  }
  return tile;
}
