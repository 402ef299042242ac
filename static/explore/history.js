// What a search knows of each place of a map, at any moment.

/** @import {Timeline} from "./types.js" */

const NEVER = 2 ** 31 - 1;

/** Untouched; expanded forward, backward and both ways; open forward and backward. */
export const STATUSES = [
  {},
  { colour: "forward" },
  { colour: "backward", striped: true },
  { colour: "forward", striped: true },
  { colour: "forward-open" },
  { colour: "backward-open" },
];

/**
 * After how many expansions each side first generated, and first expanded, each place. With these any moment is drawn
 * without going through those before it.
 */
export class History {
  /** @param {number} places @param {Timeline} timeline */
  constructor(places, { calls, reaches }) {
    const table = () => new Int32Array(places).fill(NEVER);
    this.opened = [table(), table()];
    this.closed = [table(), table()];
    const note = (times, place, after) => (times[place] = Math.min(times[place], after));
    reaches.place.forEach((place, i) => note(this.opened[reaches.side[i]], place, reaches.after[i]));
    calls.place.forEach((place, call) => note(this.closed[calls.side[call]], place, call + 1));
  }

  /** Which of the {@link STATUSES} a place has after so many expansions. */
  status(place, step) {
    const { opened, closed } = this;
    const expanded = (closed[0][place] <= step ? 1 : 0) + (closed[1][place] <= step ? 2 : 0);
    return expanded || (opened[0][place] <= step ? 4 : opened[1][place] <= step ? 5 : 0);
  }

  /** The first call on a place. If there is none, a number above every call's. */
  firstCall(place) {
    return Math.min(this.closed[0][place], this.closed[1][place]) - 1;
  }
}
