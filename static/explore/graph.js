// Draws a search of a graph. Each vertex is a card, with a line of numbers for each side of the search.

import { drawArrow, drawCost, routeEdges } from "./arrows.js";
import { badge, box, outline, write } from "./ink.js";
import { layOut } from "./lattice.js";
import { show, termsOf } from "./numbers.js";
import { lastCall, showsPath } from "./timeline.js";

/** @import {Graph, Timeline, Scene} from "./types.js" */

const SIDES = ["forward", "backward"];
const HEAD = 24;
const LINE = 19;
const MARGIN = 32;

/** @param {Graph} graph @returns {Scene} */
export function graphScene(graph, { twoWay }) {
  const card = { width: twoWay ? 108 : 96, height: HEAD + LINE * (twoWay ? 2 : 1) + 3 };
  const centres = layOut(graph, matchMedia("(max-width: 36rem)").matches).map(([column, row]) => [
    MARGIN + card.width / 2 + column * (card.width + 58),
    MARGIN + card.height / 2 + row * (card.height + 58),
  ]);
  const arrows = routeEdges(graph, centres, card);
  const width = Math.max(...centres.map(([x]) => x)) + card.width / 2 + MARGIN;
  const isAt = (x, y) => ([cx, cy]) => Math.abs(x - cx) < card.width / 2 && Math.abs(y - cy) < card.height / 2;

  function drawEdges({ ctx, colours }, timeline, moment) {
    const call = lastCall(timeline, moment);
    const path = showsPath(timeline, moment) ? timeline.path : [];
    const taken = new Set(path.slice(1).map(([to], i) => `${path[i][0]} ${to}`));
    graph.edges.forEach(({ from, to }, i) => {
      const side = timeline.calls.side[call];
      if (taken.has(`${from} ${to}`)) {
        drawArrow(ctx, arrows[i], colours.path, 4.5);
      } else if (path.length === 0 && [from, to][side] === timeline.calls.place[call] && call >= 0) {
        drawArrow(ctx, arrows[i], colours[SIDES[side]], 2.5);
      } else {
        drawArrow(ctx, arrows[i], colours.quiet, 1.3);
      }
    });
    graph.edges.forEach((edge, i) => drawCost(ctx, colours, arrows[i], edge.cost));
  }

  function drawCard({ ctx, colours }, vertex, known, search, current) {
    const { name, goal, toGoal, toStart } = graph.vertices[vertex];
    const [x, y] = centres[vertex];
    const [left, top] = [x - card.width / 2, y - card.height / 2];
    box(ctx, left, top, card.width, card.height, 8, colours.floor);
    outline(ctx, current ? colours.ink : colours.quiet, current ? 3 : 1);
    const role = [vertex === graph.start && "start", goal && "goal"].filter(Boolean).join(", ");
    write(ctx, role ? `${name} (${role})` : name, x, top + HEAD / 2 + 1, 15, colours.ink, { bold: true, room: card.width - 8 });
    for (let side = 0; side < (twoWay ? 2 : 1); side++) {
      const { g, key, open } = known[side].get(vertex) ?? {};
      const h = [toGoal, toStart][side];
      const lineTop = top + HEAD + side * LINE;
      let [text, colour] = [search.terms.includes("h") ? `h ${show(h, 4)}` : "", colours.quiet];
      if (open !== undefined) {
        text = termsOf(search, g, h, key).map(([letter, value]) => `${letter} ${show(value, 4)}`).join("  ");
        colour = open ? colours.ink : colours["on-side"];
        box(ctx, left + 4, lineTop, card.width - 8, LINE - 2, 4, colours[SIDES[side] + (open ? "-open" : "")]);
        outline(ctx, colours[SIDES[side]], 1, open ? [3, 3] : []);
      }
      write(ctx, (twoWay ? ["→ ", "← "][side] : "") + text, x, lineTop + LINE / 2 - 1, 12, colour, { room: card.width - 13 });
    }
  }

  function drawMarks({ ctx, colours }, marks) {
    for (const { pose, label } of marks) {
      const [x, y] = centres[pose[0]];
      box(ctx, x - card.width / 2 - 3, y - card.height / 2 - 3, card.width + 6, card.height + 6, 10);
      outline(ctx, label ? colours.mark : colours.ink, 3);
    }
    // Both marks may be on one card, and arrows arrive at its corners and its middle.
    marks.filter((mark) => mark.label).forEach(({ pose }, i) => {
      const [x, y] = centres[pose[0]];
      badge(ctx, colours, i + 1, x + (i === 0 ? -22 : 22), y - card.height / 2 - 8, 10);
    });
  }

  return {
    width,
    height: Math.max(...centres.map(([, y]) => y)) + card.height / 2 + MARGIN,
    mostZoom: Math.max(3, width / 200),
    mostScale: 1.25,
    marksStart: true,
    legend: { search: true },
    name: (timeline, call) => graph.vertices[timeline.calls.place[call]].name,
    pick: (x, y) => graph.vertices[centres.findIndex(isAt(x, y))]?.name ?? null,
    painter: (timeline, search) => (surface, moment) => {
      const call = lastCall(timeline, moment);
      const known = knowledge(timeline, call + 1);
      drawEdges(surface, timeline, moment);
      graph.vertices.forEach((_, vertex) => drawCard(surface, vertex, known, search, vertex === timeline.calls.place[call]));
      drawMarks(surface, moment.marks);
    },
  };
}

/**
 * For each side, the g and key of each vertex generated, and whether it is open, after so many expansions.
 * @param {Timeline} timeline
 * @returns {Map<number, {g: number, key: number, open: boolean}>[]}
 */
function knowledge({ calls, reaches }, step) {
  const known = [new Map(), new Map()];
  for (let made = 0, next = 0; made <= step; made++) {
    if (made > 0) {
      known[calls.side[made - 1]].set(calls.place[made - 1], { g: calls.g[made - 1], key: calls.key[made - 1], open: false });
    }
    for (; reaches.after[next] === made; next++) {
      known[reaches.side[next]].set(reaches.place[next], { g: reaches.g[next], key: reaches.key[next], open: true });
    }
  }
  return known;
}
