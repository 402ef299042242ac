// Draws a heuristic's estimate as a share of the true distance, cell by cell or vertex by vertex.

import { Floor, GROUNDS } from "./floor.js";
import { write } from "./ink.js";
import { show } from "./numbers.js";
import { channels, mix, Raster } from "./raster.js";
import { Roads } from "./roads.js";

/** @import {Cells, Heat, Network, Painter} from "./types.js" */

/** A little over the audit's own tolerance, since the values come as floats. */
const TOLERANCE = 1e-5;

/** The steps of the ramp. The shade after them is for overestimates. */
const LEVELS = 50;

/** From 0 to 1, or more for an estimate that is not admissible. */
function share(estimate, distance) {
  if (!(estimate >= -TOLERANCE) || estimate > distance + TOLERANCE * Math.max(1, distance)) {
    return Infinity;
  }
  return estimate >= distance ? 1 : Math.max(0, estimate / distance);
}

/** @param {Heat} heat */
export function summarise(heat) {
  const shares = heat.cell.map((_, i) => share(Number(heat.estimate[i]), Number(heat.distance[i])));
  const sound = shares.filter((value) => value <= 1);
  return { shares, over: shares.length - sound.length, mean: sound.reduce((a, b) => a + b, 0) / (sound.length || 1) };
}

function shades(colours) {
  const [low, high] = [channels(colours["heat-low"]), channels(colours["heat-high"])];
  return [
    ...GROUNDS.map((ground) => ({ rgb: channels(colours[ground]) })),
    ...Array.from({ length: LEVELS + 1 }, (_, level) => ({ rgb: mix(low, high, level / LEVELS) })),
    { rgb: channels(colours.mark), striped: true },
  ];
}

/** @param {Cells | Network} picture @param {Heat} heat @returns {Painter} */
export function heatPainter(picture, heat) {
  const { shares } = summarise(heat);
  const places = new Map(heat.cell.map((cell, i) => [cell, i]));
  const shadesOn = (ground) => {
    heat.cell.forEach((cell, i) => (ground[cell] = GROUNDS.length + (shares[i] > 1 ? LEVELS + 1 : Math.round(LEVELS * shares[i]))));
    return ground;
  };
  return (picture.painter === "Network" ? onNetwork : onCells)(picture, heat, { shares, places, shadesOn });
}

/**
 * @typedef {object} Reading
 * @property {number[]} shares of each of the heat's cells
 * @property {Map<number, number>} places where each cell is in the heat's lists
 * @property {(ground: Uint8Array) => Uint8Array} shadesOn puts each cell's shade over that of its ground
 */

/** @param {Network} picture @param {Heat} heat @param {Reading} reading @returns {Painter} */
function onNetwork(picture, heat, { places, shadesOn }) {
  const roads = Roads.of(picture.layout);
  const shadeOf = shadesOn(new Uint8Array(roads.x.length));
  const noteOf = (vertex) => {
    const i = places.get(vertex);
    return i === undefined ? "" : `${show(heat.estimate[i])} of ${show(heat.distance[i])}`;
  };
  const drawMap = roads.painter();
  return (surface, moment) => {
    drawMap(surface, shades(surface.colours), (vertex) => shadeOf[vertex], noteOf, []);
    roads.ends(surface, picture);
    roads.marks(surface, moment.marks);
  };
}

/** @param {Cells} picture @param {Heat} heat @param {Reading} reading @returns {Painter} */
function onCells(picture, heat, { shares, places, shadesOn }) {
  const floor = new Floor(picture);
  const shadeOf = shadesOn(floor.ground.slice());
  const raster = new Raster(floor);

  return (surface, moment) => {
    const { ctx, colours } = surface;
    raster.draw(surface, shades(colours), (cell) => shadeOf[cell]);
    floor.detail(surface, (cell, x, y) => {
      const i = places.get(cell);
      if (i !== undefined) {
        const colour = shares[i] > 0.6 ? colours.paper : colours.ink;
        write(ctx, show(heat.estimate[i], 4), x, y - 0.2, 0.3, colour, { bold: true, room: 0.8 });
        write(ctx, show(heat.distance[i], 4), x, y + 0.2, 0.3, colour, { room: 0.8 });
      }
    });
    floor.ends(surface, picture);
    floor.marks(surface, moment.marks);
  };
}
