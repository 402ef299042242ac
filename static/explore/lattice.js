// Places a graph's vertices on a lattice, by simulated annealing. A lattice suits the small graphs that are traced by
// hand: it is compact enough for a phone, and leaves every vertex room for its numbers.

/** @import {Graph} from "./types.js" */

/** How many pairs of edges and vertices a layout may compare. A graph too large for that stays in breadth-first order. */
const WORK = 6_000_000;
const ROUNDS = 6;

/**
 * The same graph always gets the same layout.
 * @param {Graph} graph
 * @param {boolean} narrow whether to grow down rather than across
 * @returns {[number, number][]} each vertex's column and row, from 0
 */
export function layOut(graph, narrow) {
  const size = graph.vertices.length;
  const columns = Math.max(narrow || size <= 4 ? 3 : 4, Math.round(Math.sqrt(size * (narrow ? 1 : 1.5))));
  const slots = columns * Math.max(3, Math.ceil((size * 1.3) / columns));
  const links = [...new Map(graph.edges
    .filter(({ from, to }) => from !== to)
    .map(({ from, to }) => [Math.min(from, to) * size + Math.max(from, to), [from, to]])).values()];
  const points = (order) => order.slice(0, size).map((slot) => [slot % columns, Math.floor(slot / columns)]);
  const cost = (order) => ugliness(graph, links, points(order));

  const ranks = breadthFirstRanks(graph);
  const first = Array.from({ length: slots }, (_, i) => ranks[i] ?? i);
  const tries = Math.min(4000, Math.floor(WORK / ROUNDS / ((links.length + 1) * (links.length + size))));
  const random = generator();
  const found = tries < size ? [first] : Array.from({ length: ROUNDS }, () => anneal([...first], size, cost, tries, random));
  const best = points(found.reduce((a, b) => (cost(b) < cost(a) ? b : a)));
  const [left, top] = [0, 1].map((axis) => Math.min(...best.map((point) => point[axis])));
  return best.map(([x, y]) => [x - left, y - top]);
}

function breadthFirstRanks(graph) {
  const leaving = Map.groupBy(graph.edges, (edge) => edge.from);
  const seen = new Set([graph.start]);
  for (const vertex of seen) {
    leaving.get(vertex)?.forEach((edge) => seen.add(edge.to));
  }
  graph.vertices.forEach((_, vertex) => seen.add(vertex));
  const ranks = [];
  [...seen].forEach((vertex, rank) => (ranks[vertex] = rank));
  return ranks;
}

/** The first {@code size} items of an order are the vertices' slots, and the rest are free. */
function anneal(order, size, cost, tries, random) {
  let now = cost(order);
  for (let i = 0; i < tries; i++) {
    const [a, b] = [Math.floor(random() * size), Math.floor(random() * order.length)];
    [order[a], order[b]] = [order[b], order[a]];
    const next = cost(order);
    if (next <= now || random() < Math.exp((now - next) / (4 * 0.01 ** (i / tries)))) {
      now = next;
    } else {
      [order[a], order[b]] = [order[b], order[a]];
    }
  }
  return order;
}

function ugliness(graph, links, points) {
  let total = 0;
  for (let i = 0; i < links.length; i++) {
    const [a, b] = [points[links[i][0]], points[links[i][1]]];
    total += (b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2 + (b[0] < a[0] ? 0.6 : 0) + (b[1] < a[1] ? 0.1 : 0);
    for (const point of points) {
      total += point !== a && point !== b && isNear(point, a, b) ? 30 : 0;
    }
    for (let j = 0; j < i; j++) {
      const [c, d] = [points[links[j][0]], points[links[j][1]]];
      total += turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0 ? 8 : 0;
    }
  }
  // The eye expects the start on the left and the goals on the right.
  const startX = points[graph.start][0];
  points.forEach(([x], vertex) => {
    total += (x < startX ? 1.5 : 0) + (graph.vertices[vertex].goal && x <= startX ? 1.5 : 0);
  });
  return total;
}

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Whether the edge from a to b would pass under the vertex at a point. */
function isNear(point, a, b) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
  return along > 0 && along < 1 && turn(a, b, point) ** 2 < 0.16 * (dx * dx + dy * dy);
}

/** Park and Miller's, since Math.random takes no seed. */
function generator() {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
