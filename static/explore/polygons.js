// The ground of a navigation mesh: its polygons, and the obstacles between them.

/** @import {Ground, Point, Surface} from "./types.js" */

export class Polygons {
  /** @param {Ground} ground @param {number} border how far the scene's origin is from the layout's, on each axis */
  constructor({ frame, firstCorners, x, y, walls }, border) {
    Object.assign(this, { frame, border });
    this.edges = new Path2D();
    this.walls = new Path2D();
    const isWall = new Set(walls);
    const at = (/** @type {number} */ corner) => [x[corner] + border, y[corner] + border];
    firstCorners.slice(1).forEach((end, polygon) => {
      const first = firstCorners[polygon];
      this.edges.moveTo(...at(first));
      for (let corner = first; corner < end; corner++) {
        const next = at(corner + 1 < end ? corner + 1 : first);
        this.edges.lineTo(...next);
        if (isWall.has(corner)) {
          this.walls.moveTo(...at(corner));
          this.walls.lineTo(...next);
        }
      }
    });
  }

  /** Where one of the mesh's own points is in the scene. @param {Point} point */
  project({ x, y }) {
    const { left, top, scale } = this.frame;
    return [(x - left) * scale + this.border, (top - y) * scale + this.border];
  }

  /** Covers the whole canvas. @param {Surface} surface */
  draw(surface) {
    const { ctx, view, scale, colours } = surface;
    ctx.fillStyle = colours.wall;
    ctx.fillRect(view.x, view.y, view.width, view.height);
    ctx.fillStyle = colours.floor;
    ctx.fill(this.edges);
    Object.assign(ctx, { strokeStyle: colours.quiet, lineWidth: 1 / scale, globalAlpha: 0.3 });
    ctx.stroke(this.edges);
    ctx.globalAlpha = 1;
    this.drawWalls(surface);
  }

  /** A wall may have no thickness, and then only this shows it. @param {Surface} surface */
  drawWalls({ ctx, scale, colours }) {
    Object.assign(ctx, { strokeStyle: colours.wall, lineWidth: 1.5 / scale });
    ctx.stroke(this.walls);
  }
}
