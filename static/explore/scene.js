import { cellScene } from "./cells.js";
import { graphScene } from "./graph.js";
import { networkScene } from "./network.js";
import { routeScene } from "./routes.js";
import { rowsScene } from "./rows.js";
import { tilesScene } from "./tiles.js";

const SCENES = { Cells: cellScene, Graph: graphScene, Network: networkScene, Rows: rowsScene, Tiles: tilesScene };

/**
 * Draws a picture with the painter that it names.
 * @param {import("./types.js").Picture} picture
 * @param {{twoWay: boolean, searches: boolean}} showing what the scene has to leave room for
 * @param {import("./types.js").Routes | null} [routes] to draw in place of a search
 * @returns {import("./types.js").Scene}
 */
export function sceneOf(picture, showing, routes) {
  const scene = SCENES[picture.painter](picture, showing);
  return routes ? routeScene(scene, routes) : scene;
}
