// Draws routes at any angle over the ground of a grid or a mesh, with whatever is wrong with the answer.

import { badge, callout, disc, outline, write } from "./ink.js";
import { count, show } from "./numbers.js";
import { Plane } from "./plane.js";

/** @import {Mark, Point, RouteMark, Routes, Scene, Surface} from "./types.js" */

/** With more points than this, an answer is drawn without a dot at each. */
const MOST_DOTTED = 400;

/**
 * A scene that has the same ground, and the routes in place of a search. Its places are the marks.
 * @param {Scene} scene one that has a `ground`
 * @param {Routes} routes
 * @returns {Scene}
 */
export function routeScene(scene, routes) {
  const { project, ends, painter, margin } = scene.ground;
  const [answer, path, shortest] = [routes.answer, routes.path, routes.shortest].map((points) => points.map(project));
  const marked = routes.marks.map((mark) => mark.points.map(project));
  /** @param {number[][]} points @param {number} room */
  const boxOf = (points, room) => new Plane((place) => points[place], { size: 0, margin: room }).around(points.keys());
  return {
    ...scene,
    around: (marks) => {
      const points = [...marks].flatMap((mark) => marked[mark]);
      return points.length > 0 ? boxOf(points, margin / 2) : boxOf([...ends, ...answer, ...path, ...shortest], margin);
    },
    painter: () => {
      const drawGround = painter();
      return (surface) => {
        const { ctx, scale, colours } = surface;
        drawGround(surface);
        stroke(surface, path, colours.quiet, 1.5, [1, 4]);
        // The shortest is a wide band, so that it still shows under an answer that follows it.
        stroke(surface, shortest, colours.forward, 7);
        stroke(surface, answer, colours.paper, 4);
        stroke(surface, answer, colours.path, 2.5);
        if (answer.length <= MOST_DOTTED) {
          answer.forEach(([x, y]) => disc(ctx, x, y, 3.5 / scale, colours.path));
        }
        // A segment is listed before its obstacles, and drawn over them.
        [...marked.keys()].reverse().forEach((i) => drawMark(surface, routes.marks[i], marked[i]));
        ends.forEach(([x, y], i) => {
          disc(ctx, x, y, 8 / scale, colours.ink);
          outline(ctx, colours.paper, 1.5 / scale);
          write(ctx, "SG"[i], x, y, 10.4 / scale, colours.paper, { bold: true });
        });
        label(surface, routes.marks, marked);
      };
    },
    legend: { ...scene.legend, search: false, vertices: false },
  };
}

/** @param {Surface} surface @param {number[][]} points @param {string} colour @param {number} pixels @param {number[]} dashes */
function stroke({ ctx, scale }, points, colour, pixels, dashes = []) {
  ctx.beginPath();
  points.forEach(([x, y]) => ctx.lineTo(x, y));
  outline(ctx, colour, pixels / scale, dashes.map((dash) => dash / scale));
}

/** @param {Surface} surface @param {RouteMark} mark @param {number[][]} points */
function drawMark(surface, { shape }, points) {
  const { ctx, scale, colours } = surface;
  if (shape === "POINT") {
    ctx.beginPath();
    ctx.arc(points[0][0], points[0][1], 9 / scale, 0, 2 * Math.PI);
    outline(ctx, colours.mark, 2.5 / scale);
  } else if (shape === "OBSTACLE") {
    stroke(surface, [...points, points[0]], colours.ink, points.length > 2 ? 2 : 5);
    Object.assign(ctx, { fillStyle: colours.mark, globalAlpha: 0.45 });
    ctx.fill();
    ctx.globalAlpha = 1;
  } else {
    stroke(surface, points, colours.mark, 3, shape === "SHORTCUT" ? [6, 7] : []);
  }
}

/**
 * The first mark is named from above and the second from below, and any other only numbered, so that none covers another.
 * @param {Surface} surface @param {RouteMark[]} marks @param {number[][][]} marked
 */
function label(surface, marks, marked) {
  const { ctx, view, scale, colours } = surface;
  const middles = marked.map((points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length));
  middles.forEach(([x, y], i) => {
    if (x < view.x || x > view.x + view.width || y < view.y || y > view.y + view.height) {
      return;
    }
    const room = 52 / scale;
    const higher = y < (middles[1 - i]?.[1] ?? Infinity) || (i === 0 && y === middles[1][1]);
    const above = y + room > view.y + view.height || (higher && y - room > view.y);
    if (i < 2) {
      callout(surface, i + 1, marks[i].label, x, y, ((above ? -1 : 1) * (marks[i].shape === "POINT" ? 9 : 3)) / scale);
    } else {
      badge(ctx, colours, i + 1, x, y, 8 / scale);
    }
  });
}

/** The marks as a replay lists them. @param {Routes} routes @returns {Mark[]} */
export const marksOf = (routes) => routes.marks.map(({ label, place }, i) => ({ pose: [i], state: place, label }));

/** @param {Point[]} points */
const lengthOf = (points) => points.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);

/** @param {Routes} routes */
export function describeRoutes({ answer, path, shortest }) {
  const points = `${count(answer.length)} point${answer.length === 1 ? "" : "s"}`;
  return [
    answer.length > 0 ? `Your route has ${points}, and is ${show(lengthOf(answer))} long.` : "You have no route to draw.",
    shortest.length > 0 ? `The shortest is ${show(lengthOf(shortest))} long.` : "None exists.",
    path.length > 0 ? `A*'s path is ${show(lengthOf(path))} long.` : "",
  ].join(" ").trim();
}
