import { marksOf } from "./routes.js";

/**
 * Asks for a replay until the server has finished running the code again.
 * @param {string} address
 * @param {HTMLElement} status where to say that it is waiting
 * @returns {Promise<import("./types.js").Replay>}
 */
export async function fetchReplay(address, status) {
  for (;;) {
    const response = await fetch(address).catch(() => null);
    if (response === null || response.redirected) {
      throw new Error("The replay could not be fetched. Reload the page to try again.");
    }
    if (!response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      throw new Error(page.querySelector("main p")?.textContent ?? "The replay could not be made.");
    }
    const replay = await response.json();
    if (!replay.pending) {
      return replay.routes ? { ...replay, marks: marksOf(replay.routes) } : replay;
    }
    status.textContent = "Running your code again to record this instance…";
    await new Promise((resume) => setTimeout(resume, 300));
  }
}
