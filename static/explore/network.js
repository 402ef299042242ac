// Draws a search of a network: a graph of any size, as a map.

import { History, STATUSES } from "./history.js";
import { show } from "./numbers.js";
import { channels } from "./raster.js";
import { Roads } from "./roads.js";
import { lastCall, length, showsPath } from "./timeline.js";

/** @import {Network, Painter, Scene, Search, Timeline} from "./types.js" */

/** @param {Network} picture @returns {Scene} */
export function networkScene(picture) {
  const roads = Roads.of(picture.layout);
  return {
    width: roads.width,
    height: roads.height,
    mostZoom: roads.mostZoom,
    painter: (timeline, search) => painter(roads, picture, timeline, search),
    name: (timeline, call) => roads.name(timeline.calls.place[call]).replace(/^(0|[1-9]\d*)$/, roads.polygons ? "waypoint $&" : "vertex $&"),
    pick: (x, y) => roads.name(roads.nearest(x, y)),
    around: (vertices) => roads.around(vertices),
    ground: roads.polygons && {
      project: (point) => roads.polygons.project(point),
      ends: [picture.start, picture.goals[0]].map(roads.centre),
      margin: roads.margin,
      painter: () => (surface) => roads.polygons.draw(surface),
    },
    legend: { search: true, vertices: true },
  };
}

/** @param {Roads} roads @param {Network} picture @param {Timeline} timeline @param {Search} search @returns {Painter} */
function painter(roads, picture, timeline, search) {
  const history = new History(roads.x.length, timeline);
  const drawMap = roads.painter();
  return (surface, moment) => {
    const { colours } = surface;
    const call = lastCall(timeline, moment);
    const keyOf = (vertex) => {
      const first = history.firstCall(vertex);
      return first <= call ? `${search.terms.at(-1)} ${show(timeline.calls.key[first])}` : "";
    };
    const shades = STATUSES.map(({ colour, striped }) => ({ rgb: channels(colours[colour ?? "paper"]), striped }));
    drawMap(surface, shades, (vertex) => history.status(vertex, call + 1), keyOf, showsPath(timeline, moment) ? timeline.path : []);
    roads.ends(surface, picture);
    if (call >= 0 && moment.step < length(timeline)) {
      roads.ring(surface, timeline.calls.place[call], colours.ink);
    }
    roads.marks(surface, moment.marks);
  };
}
