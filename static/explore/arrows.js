// Draws a graph's edges between the cards of its vertices.

import { box, font, outline, write } from "./ink.js";
import { show } from "./numbers.js";

/** @import {Graph} from "./types.js" */

/**
 * The points of each edge, from the rim of one card to the rim of the other. Edges between the same two vertices bow
 * apart, and an edge from a vertex to itself is a loop over its corner.
 * @param {Graph} graph
 * @param {{width: number, height: number}} card
 */
export function routeEdges(graph, centres, card) {
  const pair = ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const bundles = Map.groupBy(graph.edges, pair);
  const isOver = ([x, y], [cx, cy]) => Math.abs(x - cx) < card.width / 2 + 4 && Math.abs(y - cy) < card.height / 2 + 4;
  return graph.edges.map((edge) => {
    const [a, b] = [centres[edge.from], centres[edge.to]];
    const bundle = bundles.get(pair(edge));
    const bow = (bundle.indexOf(edge) - (bundle.length - 1) / 2) * 64 * Math.sign(edge.to - edge.from);
    const at = edge.from === edge.to ? loop(a, card, bundle.indexOf(edge)) : curve(a, b, bow);
    return Array.from({ length: 121 }, (_, i) => at(i / 120)).filter((point) => !isOver(point, a) && !isOver(point, b));
  });
}

function curve([ax, ay], [bx, by], bow) {
  const length = Math.hypot(bx - ax, by - ay);
  return (t) => {
    const aside = (2 * t * (1 - t) * bow) / length;
    return [ax + (bx - ax) * t - (by - ay) * aside, ay + (by - ay) * t + (bx - ax) * aside];
  };
}

function loop([x, y], card, nth) {
  const radius = 20 + 10 * nth;
  return (t) => {
    const angle = Math.PI * (0.75 + 2 * t);
    return [x + card.width / 2 + radius * Math.cos(angle), y - card.height / 2 + radius * Math.sin(angle)];
  };
}

export function drawArrow(ctx, points, colour, width) {
  const tip = points.at(-1);
  const size = 7 + 1.5 * width;
  const shaft = points.filter(([x, y]) => Math.hypot(tip[0] - x, tip[1] - y) >= size - 2);
  const [x, y] = shaft.at(-1) ?? points[0];
  const heading = Math.atan2(tip[1] - y, tip[0] - x);
  ctx.beginPath();
  shaft.forEach((point) => ctx.lineTo(...point));
  outline(ctx, colour, width);
  ctx.beginPath();
  ctx.moveTo(...tip);
  for (const angle of [heading - 0.45, heading + 0.45]) {
    ctx.lineTo(tip[0] - size * Math.cos(angle), tip[1] - size * Math.sin(angle));
  }
  ctx.fillStyle = colour;
  ctx.fill();
}

/** The cost sits short of the middle, so that two edges which cross there keep theirs apart. */
export function drawCost(ctx, colours, points, cost) {
  const [x, y] = points[Math.floor(points.length * 0.4)];
  ctx.font = font(13, true);
  const width = ctx.measureText(show(cost)).width + 9;
  box(ctx, x - width / 2, y - 8, width, 16, 8, colours.paper);
  write(ctx, show(cost), x, y, 13, colours.ink, { bold: true });
}
