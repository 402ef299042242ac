// Strokes that every scene uses.

/** @import {Surface} from "./types.js" */

const FONT = "system-ui, sans-serif";
const COLOURS = [
  "paper", "ink", "quiet", "floor", "wall", "rough", "tile", "forward", "forward-open", "backward", "backward-open",
  "on-side", "path", "mark", "pacman", "heat-low", "heat-high",
];

/** The theme's colours, by the names that explore.css gives them. */
export function readColours(element) {
  const style = getComputedStyle(element);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

export function font(size, bold = false) {
  return `${bold ? 600 : 400} ${size}px ${FONT}`;
}

/** Writes centred text. Browsers round tiny fonts, so it is set at a fixed size and scaled. */
export function write(ctx, text, x, y, size, colour, { bold = false, room = Infinity } = {}) {
  const factor = size / 16;
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(factor, factor);
  Object.assign(ctx, { font: font(16, bold), textAlign: "center", textBaseline: "middle", fillStyle: colour });
  ctx.fillText(text, 0, 1, Math.min(room / factor, 1e6));
  ctx.restore();
}

export function disc(ctx, x, y, radius, colour) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}

export function outline(ctx, colour, width, dashes = []) {
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" });
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}

export function box(ctx, x, y, width, height, radius, colour) {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  if (colour) {
    ctx.fillStyle = colour;
    ctx.fill();
  }
}

/** The number of a mark, as the list under the explanation has it. */
export function badge(ctx, colours, number, x, y, radius) {
  disc(ctx, x, y, radius * 1.15, colours.paper);
  disc(ctx, x, y, radius, colours.mark);
  write(ctx, String(number), x, y, radius * 1.3, colours.paper, { bold: true });
}

/**
 * Labels a point, from above or below, at one size whatever the zoom.
 * @param {Surface} surface
 * @param {number} offset how far below the point the label begins; negative for above
 */
export function callout({ ctx, scale, view, colours }, number, label, x, y, offset) {
  const pixel = 1 / scale;
  ctx.font = font(13, true);
  const width = Math.min((ctx.measureText(label).width + 38) * pixel, view.width - 8 * pixel);
  const height = 26 * pixel;
  const left = clamp(x - width / 2, view.x + 4 * pixel, view.x + view.width - width - 4 * pixel);
  const middle = y + offset + Math.sign(offset) * height;
  ctx.beginPath();
  ctx.moveTo(x, y + offset);
  ctx.lineTo(x, middle);
  outline(ctx, colours.mark, 2 * pixel);
  box(ctx, left, middle - height / 2, width, height, height / 2, colours.paper);
  outline(ctx, colours.mark, 1.5 * pixel);
  badge(ctx, colours, number, left + 13 * pixel, middle, 9 * pixel);
  write(ctx, label, left + width / 2 + 9 * pixel, middle, 13 * pixel, colours.ink, { bold: true, room: width - 34 * pixel });
}

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
