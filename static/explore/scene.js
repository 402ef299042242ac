import { cellScene } from "./cells.js";
import { graphScene } from "./graph.js";
import { networkScene } from "./network.js";
import { rowsScene } from "./rows.js";
import { tilesScene } from "./tiles.js";

const SCENES = { Cells: cellScene, Graph: graphScene, Network: networkScene, Rows: rowsScene, Tiles: tilesScene };

/**
 * Draws a picture with the painter that it names.
 * @param {import("./types.js").Picture} picture
 * @param {{twoWay: boolean, searches: boolean}} showing what the scene has to leave room for
 * @returns {import("./types.js").Scene}
 */
export const sceneOf = (picture, showing) => SCENES[picture.painter](picture, showing);
