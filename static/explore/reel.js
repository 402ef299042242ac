// Questions about a reel at a moment.

/** @import {Moment, Reel} from "./types.js" */

/** The parent of a call on the goal. That of a call on the start is -1. */
const GOAL = -2;

/** @param {Reel} reel */
export const length = (reel) => reel.calls.place.length;

/** A reel with a path and no search. @returns {Reel} */
export function pathReel(path) {
  return {
    title: "",
    allCalls: 0,
    calls: { place: [], side: [], parent: [], g: [], h: [] },
    reaches: { after: [], place: [], side: [], g: [] },
    path,
  };
}

/** The call made last, or -1 before the first. @param {Reel} reel @param {Moment} moment */
export const lastCall = (reel, moment) => Math.min(Math.floor(moment.step), length(reel)) - 1;

/** Whether the search is over and has a path to show. @param {Reel} reel @param {Moment} moment */
export const showsPath = (reel, moment) => moment.step >= length(reel) && reel.path.length > 0 && !moment.pathless;

/** The two poses of the path that a moment lies between, and how far it has got. */
export function onPath(reel, moment) {
  const last = reel.path.length - 1;
  const index = Math.min(Math.floor(moment.move), last);
  return { index, from: reel.path[index], to: reel.path[Math.min(index + 1, last)], part: moment.move % 1 };
}

/** The places from a side's root to a call. @param {Reel} reel */
export function chain(reel, call) {
  const places = [];
  let at = call;
  for (; at >= 0; at = reel.calls.parent[at]) {
    places.push(reel.calls.place[at]);
  }
  return { places: places.reverse(), fromGoal: at === GOAL };
}
