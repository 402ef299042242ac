import { cellScene } from "./cells.js";
import { graphScene } from "./graph.js";
import { puzzleScene } from "./puzzle.js";

/**
 * Chooses how to draw a world.
 * @param {import("./types.js").World} world
 * @param {{twoWay: boolean, searches: boolean}} showing what the scene has to leave room for
 * @returns {import("./types.js").Scene}
 */
export function sceneOf(world, showing) {
  switch (world.kind) {
    case "graph":
      return graphScene(world, { ...showing, narrow: matchMedia("(max-width: 36rem)").matches });
    case "puzzle":
      return puzzleScene(world, showing);
    default:
      return cellScene(world);
  }
}
