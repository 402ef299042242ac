// The shapes that the server sends (see frontier.playback), and those that the modules pass to one another.
// JSON has no infinity or NaN, so those arrive as strings, which Number() reads.

/** @typedef {number[]} Pose A cell or vertex, and then Pacman's targets left; or a puzzle's tiles. */
/** @typedef {{kind: "grid" | "maze", width: number, terrain: string, start: number, goals: number[], tour: boolean}} Cells */
/** @typedef {{name: string, goal: boolean, toGoal: number, toStart: number}} Vertex */
/** @typedef {{kind: "graph", vertices: Vertex[], edges: {from: number, to: number, cost: number}[], start: number}} Graph */
/** @typedef {{kind: "puzzle", columns: number, start: number[], goal: number[]}} Puzzle */
/** @typedef {Cells | Graph | Puzzle} World */
/** @typedef {{pose: Pose, state: string, label: string}} Mark With no label, it only points a state out. */
/** @typedef {{cell: number[], estimate: number[], distance: number[]}} Heat */

/**
 * @typedef {object} Reel One search and its path.
 * @property {string} title
 * @property {number} allCalls
 * @property {{place: number[], side: number[], parent: number[], g: number[], h: number[]}} calls
 * @property {{after: number[], place: number[], side: number[], g: number[]}} reaches
 * @property {Pose[]} path
 */

/**
 * @typedef {object} Film
 * @property {World} world
 * @property {string} algorithm
 * @property {number} weight
 * @property {boolean} judgesHeuristic
 * @property {Reel} yours
 * @property {Reel | null} reference
 * @property {number} faultAt
 * @property {Mark[]} marks
 * @property {Heat | null} heat
 * @property {string[]} notes
 */

/**
 * @typedef {object} Moment What to draw. While playing, the numbers have fractions.
 * @property {number} step the expansions made
 * @property {number} move the moves made along the path
 * @property {Mark[]} marks
 * @property {boolean} [pathless] whether to leave the path out
 */

/**
 * @typedef {object} Surface A canvas whose context is set to a scene's own units.
 * @property {CanvasRenderingContext2D} ctx
 * @property {number} scale CSS pixels to a unit
 * @property {Box} view the part of the scene that is in sight
 * @property {Record<string, string>} colours
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {(surface: Surface, moment: Moment) => void} Painter */

/**
 * @typedef {object} Scene Draws one world.
 * @property {number} width
 * @property {number} height
 * @property {number} mostZoom
 * @property {number} [mostScale] how large a unit may be drawn before any zoom
 * @property {(reel: Reel, order: import("./order.js").Order) => Painter} painter
 * @property {(reel: Reel, call: number) => string} name the state of a call, or on a tour its cell
 * @property {(x: number, y: number) => string | null} pick the state at a point, as the oracle takes it
 * @property {(places: Iterable<number>) => Box} [around] a view that holds some places
 */

export {};
