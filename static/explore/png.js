// Saves the panes side by side, with their words, as one picture.

import { font } from "./ink.js";

const GAP = 16;
const LINE = 20;

/**
 * @param {{pane: import("./pane.js").Pane, title: string, lines: string[]}[]} panels
 * @param {string} name of the file
 */
export function savePng(panels, name) {
  const { canvas: first, colours } = panels[0].pane;
  const [width, height] = [first.clientWidth, first.clientHeight];
  const picture = document.createElement("canvas");
  const ctx = picture.getContext("2d");
  ctx.font = font(13);
  const captions = panels.map(({ lines }) => lines.flatMap((line) => wrap(ctx, line, width)));
  const top = GAP + LINE + 4;
  picture.width = (GAP + panels.length * (width + GAP)) * devicePixelRatio;
  picture.height = (top + height + LINE * Math.max(...captions.map((lines) => lines.length)) + GAP) * devicePixelRatio;
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.fillStyle = colours.paper;
  ctx.fillRect(0, 0, picture.width / devicePixelRatio, picture.height / devicePixelRatio);
  ctx.fillStyle = colours.ink;
  panels.forEach(({ pane, title }, i) => {
    const left = GAP + i * (width + GAP);
    pane.draw();
    ctx.drawImage(pane.canvas, left, top, width, height);
    ctx.font = font(15, true);
    ctx.fillText(title, left, top - 10, width);
    ctx.font = font(13);
    captions[i].forEach((line, row) => ctx.fillText(line, left, top + height + LINE * (row + 1), width));
  });
  Object.assign(document.createElement("a"), { href: picture.toDataURL("image/png"), download: name }).click();
}

function wrap(ctx, text, width) {
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ctx.measureText(longer).width <= width) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(word);
    }
  }
  return lines;
}
