// The ground of a network: where its vertices are, and the links between them.

import { drawClose, labelClose } from "./roads-close.js";
import { Distant } from "./roads-distant.js";
import { clamp } from "./ink.js";
import { Plane } from "./plane.js";
import { Polygons } from "./polygons.js";

/** @import {Box, Layout, Pose, Surface} from "./types.js" */
/** @import {Shade} from "./raster.js" */

/** @typedef {{vertices: number[], links: number[]}} InSight */

/** Around the vertices, as a share of the longer side. */
const BORDER = 0.05;

/** With no more vertices and links than this in sight, each is drawn as a shape. */
const MOST_CLOSE = 1500;

/** @type {WeakMap<Layout, Roads>} */
const made = new WeakMap();

const greatest = (values) => values.reduce((most, value) => Math.max(most, value), 0);

export class Roads extends Plane {
  /** The same object whenever the layout is the same. @param {Layout} layout @returns {Roads} */
  static of(layout) {
    return made.get(layout) ?? made.set(layout, new Roads(layout)).get(layout);
  }

  /** @param {Layout} layout */
  constructor(layout) {
    const [across, down] = [greatest((layout.ground ?? layout).x), greatest((layout.ground ?? layout).y)];
    const side = Math.max(across, down, 1);
    const [x, y] = [layout.x, layout.y].map((values) => Float64Array.from(values, (value) => value + BORDER * side));
    const [from, to, cost] = ["from", "to", "cost"].map((column) => layout.twoWay[column].concat(layout.oneWay[column]));
    const lengths = Float64Array.from(from, (tail, link) => Math.hypot(x[tail] - x[to[link]], y[tail] - y[to[link]]))
      .filter((length) => length > 0)
      .sort();
    const lengthAt = (share) => lengths[Math.floor(share * lengths.length)] ?? side;
    super((vertex) => [x[vertex], y[vertex]], { size: 0, margin: 2 * lengthAt(0.5) });
    Object.assign(this, { layout, x, y, from, to, cost });
    /** The mesh that the vertices are the waypoints of, if they are. */
    this.polygons = layout.ground ? new Polygons(layout.ground, BORDER * side) : undefined;
    /** The links from here on go one way. */
    this.firstOneWay = layout.twoWay.from.length;
    this.width = across + 2 * BORDER * side;
    this.height = down + 2 * BORDER * side;
    this.mostZoom = clamp(side / (4 * lengthAt(0.1)), 4, 20_000);
  }

  name(vertex) {
    return this.layout.names[vertex] ?? String(this.layout.firstName + vertex);
  }

  /** The vertex that is nearest to a point. */
  nearest(x, y) {
    const away = (vertex) => (this.x[vertex] - x) ** 2 + (this.y[vertex] - y) ** 2;
    return this.x.reduce((best, _, vertex) => (away(vertex) < away(best) ? vertex : best), 0);
  }

  /** The vertices in a view, and the links that may cross it. @param {Box} view @returns {InSight} */
  #inSight(view) {
    const { x, y, from, to } = this;
    const [right, bottom] = [view.x + view.width, view.y + view.height];
    const beyond = new Uint8Array(x.length);
    const sight = { vertices: [], links: [] };
    for (let vertex = 0; vertex < x.length; vertex++) {
      beyond[vertex] = (x[vertex] < view.x) | (x[vertex] > right) << 1 | (y[vertex] < view.y) << 2 | (y[vertex] > bottom) << 3;
      if (beyond[vertex] === 0) {
        sight.vertices.push(vertex);
      }
    }
    for (let link = 0; link < from.length; link++) {
      if ((beyond[from[link]] & beyond[to[link]]) === 0) {
        sight.links.push(link);
      }
    }
    return sight;
  }

  /**
   * Makes a function that draws the map on one canvas. It works out what is in sight only when the view has changed.
   * Shade 0 is that of a vertex with nothing to show, and a note is written under a vertex where there is room.
   * @returns {(surface: Surface, shades: Shade[], shadeOf: (vertex: number) => number,
   *     noteOf: (vertex: number) => string, path: Pose[]) => void}
   */
  painter() {
    const distant = new Distant(this);
    let [seen, sight, close] = ["", { vertices: [], links: [] }, true];
    return (surface, shades, shadeOf, noteOf, path) => {
      const { view, ctx: { canvas } } = surface;
      const now = [view.x, view.y, view.width, canvas.width, canvas.height].join();
      if (now !== seen) {
        [seen, sight] = [now, this.#inSight(view)];
        close = sight.vertices.length + sight.links.length <= MOST_CLOSE;
        if (!close) {
          distant.look(surface, sight);
        }
      }
      if (close) {
        this.polygons?.draw(surface);
        drawClose(surface, this, sight, shades, shadeOf, path);
        labelClose(surface, this, sight, noteOf);
      } else {
        distant.draw(surface, shades, shadeOf);
        this.polygons?.drawWalls(surface);
        this.path(surface, path);
      }
    };
  }
}
