// Draws the few vertices and links of a network that are in sight as shapes, with names and costs where they fit.

import { box, clamp, font, outline, write } from "./ink.js";
import { show } from "./numbers.js";

/** @import {Pose, Surface} from "./types.js" */
/** @import {Shade} from "./raster.js" */
/** @import {InSight, Roads} from "./roads.js" */

/** With more vertices than this in sight, they are drawn small and have no labels. */
const MOST_LABELLED = 120;

/** In CSS pixels. */
const TEXT = 11;
const LEAST_FOR_AN_ARROW = 22;
const LEAST_FOR_A_COST = 56;

/**
 * A vertex of a striped shade is a square, so that it differs by more than colour.
 * @param {Surface} surface @param {Roads} roads @param {InSight} sight @param {Shade[]} shades
 * @param {(vertex: number) => number} shadeOf @param {Pose[]} path
 */
export function drawClose(surface, roads, sight, shades, shadeOf, path) {
  const { ctx, scale, colours } = surface;
  ctx.beginPath();
  sight.links.forEach((link) => traceLink(surface, roads, link));
  outline(ctx, colours.quiet, 1 / scale);
  roads.path(surface, path);
  const radius = (sight.vertices.length > MOST_LABELLED ? 3.5 : 6) / scale;
  for (const [shade, vertices] of Map.groupBy(sight.vertices, shadeOf)) {
    const { rgb, striped } = shades[shade];
    const half = shade === 0 ? 0.6 * radius : radius;
    ctx.beginPath();
    vertices.forEach((vertex) => ctx.roundRect(roads.x[vertex] - half, roads.y[vertex] - half, 2 * half, 2 * half, striped ? 0 : half));
    ctx.fillStyle = `rgb(${rgb.join()})`;
    ctx.fill();
    outline(ctx, colours.quiet, 1 / scale);
  }
}

/** A link's two ends, its length, and the point so far along it. @param {Roads} roads */
function measure(roads, link) {
  const [a, b] = [roads.centre(roads.from[link]), roads.centre(roads.to[link])];
  const at = (part) => [a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])];
  return { a, b, length: Math.hypot(b[0] - a[0], b[1] - a[1]), at };
}

/** @param {Surface} surface @param {Roads} roads */
function traceLink({ ctx, scale }, roads, link) {
  const { a, b, length, at } = measure(roads, link);
  ctx.moveTo(...a);
  ctx.lineTo(...b);
  if (link >= roads.firstOneWay && length * scale >= LEAST_FOR_AN_ARROW) {
    const [x, y] = at(1 - 9 / (length * scale));
    const heading = Math.atan2(b[1] - a[1], b[0] - a[0]);
    for (const angle of [heading - 0.45, heading + 0.45]) {
      ctx.moveTo(x, y);
      ctx.lineTo(x - (8 * Math.cos(angle)) / scale, y - (8 * Math.sin(angle)) / scale);
    }
  }
}

/**
 * Writes names, notes and costs. One that would cover another is left out.
 * @param {Surface} surface @param {Roads} roads @param {InSight} sight @param {(vertex: number) => string} noteOf
 */
export function labelClose({ ctx, scale, view, colours }, roads, { vertices, links }, noteOf) {
  if (vertices.length > MOST_LABELLED) {
    return;
  }
  const height = (TEXT + 2) / scale;
  const taken = vertices.map((vertex) => [...roads.centre(vertex), 10 / scale]);
  const label = (text, middle, y, colour, bold) => {
    ctx.font = font(TEXT, bold);
    const width = (ctx.measureText(text).width + 4) / scale;
    // Half a number at the picture's edge would read as another number.
    const x = clamp(middle, view.x + width / 2, view.x + view.width - width / 2);
    if (text && Math.abs(x - middle) <= width / 2 && !taken.some(([tx, ty, wide]) => Math.abs(tx - x) < (wide + width) / 2 && Math.abs(ty - y) < height)) {
      taken.push([x, y, width]);
      box(ctx, x - width / 2, y - height / 2, width, height, 3 / scale, `${colours.paper}d0`);
      write(ctx, text, x, y, TEXT / scale, colour, { bold });
    }
  };
  vertices.forEach((vertex) => label(roads.name(vertex), roads.x[vertex], roads.y[vertex] - 15 / scale, colours.ink, true));
  vertices.forEach((vertex) => label(noteOf(vertex), roads.x[vertex], roads.y[vertex] + 15 / scale, colours.ink, false));
  for (const link of links.slice(0, 3 * MOST_LABELLED)) {
    const { length, at } = measure(roads, link);
    if (length * scale >= LEAST_FOR_A_COST) {
      // The costs of two one-way links between the same vertices each lie towards their own arrow.
      label(show(roads.cost[link]), ...at(link < roads.firstOneWay ? 0.5 : 0.68), colours.quiet, false);
    }
  }
}
