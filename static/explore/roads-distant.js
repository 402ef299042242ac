// Shades a network straight into the canvas's pixels, so that a frame costs the same for any graph and any search.
// For each view it first finds the vertex that each pixel stands for: the nearer end of a link that passes close by.

import { channels, mix, pixel, stripePattern } from "./raster.js";

/** @import {Surface} from "./types.js" */
/** @import {Shade} from "./raster.js" */
/** @import {InSight, Roads} from "./roads.js" */

const NONE = -1;

/** How far a vertex's shade spreads from its links, in CSS pixels. */
const SPREAD = 4;

/** For all links together. Where many are long, they are dotted. */
const MOST_DOTS = 4_000_000;

export class Distant {
  image = new ImageData(1, 1);

  /** @param {Roads} roads */
  constructor(roads) {
    this.roads = roads;
    this.shadeAt = new Uint8Array(roads.x.length);
  }

  /** Call it whenever the view has changed. @param {Surface} surface @param {InSight} sight */
  look({ ctx, scale, view }, sight) {
    const { width, height } = ctx.canvas;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.owners = new Int32Array(width * height);
      this.owned = new Int32Array(width * height);
    }
    this.owners.fill(NONE);
    this.count = 0;
    const { x, y, from, to } = this.roads;
    const zoom = scale * devicePixelRatio;
    const mostDots = Math.ceil(MOST_DOTS / (sight.links.length + 1));
    for (const link of sight.links) {
      const [tail, head] = [from[link], to[link]];
      this.#line((x[tail] - view.x) * zoom, (y[tail] - view.y) * zoom, (x[head] - x[tail]) * zoom, (y[head] - y[tail]) * zoom, tail, head, mostDots);
    }
    for (const vertex of sight.vertices) {
      this.#dot((x[vertex] - view.x) * zoom, (y[vertex] - view.y) * zoom, vertex);
    }
    /** The owned pixels before this are on a link, and the rest beside one. */
    this.onLinks = this.count;
    this.#spread(Math.round(SPREAD * devicePixelRatio));
  }

  #line(x, y, dx, dy, tail, head, mostDots) {
    const dots = Math.min(mostDots, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))));
    for (let dot = 1; dot < dots; dot++) {
      this.#dot(x + (dx * dot) / dots, y + (dy * dot) / dots, 2 * dot < dots ? tail : head);
    }
  }

  #dot(x, y, vertex) {
    const { width, height } = this.image;
    if (x >= 0 && x < width && y >= 0 && y < height) {
      this.#claim((y | 0) * width + (x | 0), vertex);
    }
  }

  #claim(at, vertex) {
    if (this.owners[at] === NONE) {
      this.owners[at] = vertex;
      this.owned[this.count++] = at;
    }
  }

  #spread(rounds) {
    const { owners, owned, image: { width } } = this;
    for (let round = 0, next = 0; round < rounds; round++) {
      for (const end = this.count; next < end; next++) {
        const at = owned[next];
        const column = at % width;
        this.#claim(column > 0 ? at - 1 : at, owners[at]);
        this.#claim(column < width - 1 ? at + 1 : at, owners[at]);
        this.#claim(at >= width ? at - width : at, owners[at]);
        this.#claim(at + width < owners.length ? at + width : at, owners[at]);
      }
    }
  }

  /** Covers the whole canvas. @param {Surface} surface @param {Shade[]} shades @param {(vertex: number) => number} shadeOf */
  draw({ ctx, colours }, shades, shadeOf) {
    const { image, owners, owned, onLinks, shadeAt } = this;
    for (let vertex = 0; vertex < shadeAt.length; vertex++) {
      shadeAt[vertex] = shadeOf(vertex);
    }
    const paper = channels(colours.paper);
    const linked = Uint32Array.from(shades, ({ rgb }) => pixel(mix(rgb, channels(colours.ink), 0.3)));
    const plain = Uint32Array.from(shades, ({ rgb }) => pixel(rgb));
    const stripes = Uint32Array.from(shades, ({ rgb, striped }) => pixel(striped ? mix(rgb, paper, 0.4) : rgb));
    const { period, onStripe } = stripePattern(image.width);
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0, at = 0, blank = pixel(paper); y < image.height; y++) {
      for (let x = 0, shift = y % period; x < image.width; x++, at++) {
        pixels[at] = owners[at] === NONE ? blank : (onStripe[x + shift] ? stripes : plain)[shadeAt[owners[at]]];
      }
    }
    for (let i = 0; i < onLinks; i++) {
      pixels[owned[i]] = linked[shadeAt[owners[owned[i]]]];
    }
    ctx.putImageData(image, 0, 0);
  }
}
