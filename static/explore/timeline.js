// Questions about a timeline at a moment.

/** @import {Moment, Timeline} from "./types.js" */

/** The parent of a call on the goal. That of a call on the start is -1. */
const GOAL = -2;

/** @param {Timeline} timeline */
export const length = (timeline) => timeline.calls.place.length;

/** A timeline with a path and no search. @returns {Timeline} */
export function pathTimeline(path) {
  return {
    title: "",
    allCalls: 0,
    calls: { place: [], side: [], parent: [], g: [], h: [], key: [] },
    reaches: { after: [], place: [], side: [], g: [], key: [] },
    path,
  };
}

/** The call made last, or -1 before the first. @param {Timeline} timeline @param {Moment} moment */
export const lastCall = (timeline, moment) => Math.min(Math.floor(moment.step), length(timeline)) - 1;

/** Whether the search is over and has a path to show. @param {Timeline} timeline @param {Moment} moment */
export const showsPath = (timeline, moment) => moment.step >= length(timeline) && timeline.path.length > 0 && !moment.pathless;

/** The two poses of the path that a moment lies between, and how far it has got. */
export function onPath(timeline, moment) {
  const last = timeline.path.length - 1;
  const index = Math.min(Math.floor(moment.move), last);
  return { index, from: timeline.path[index], to: timeline.path[Math.min(index + 1, last)], part: moment.move % 1 };
}

/** The places from a side's root to a call. @param {Timeline} timeline */
export function chain(timeline, call) {
  const places = [];
  let at = call;
  for (; at >= 0; at = timeline.calls.parent[at]) {
    places.push(timeline.calls.place[at]);
  }
  return { places: places.reverse(), fromGoal: at === GOAL };
}
