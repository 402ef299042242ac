// What an algorithm orders its states by, in the textbook's letters.

/** A number, with no more digits than a picture has room for. */
export function show(value, digits = 6) {
  const number = Number(value);
  if (!Number.isFinite(number)) {
    return Number.isNaN(number) ? "NaN" : number > 0 ? "∞" : "-∞";
  }
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(digits)));
}

export const count = (number) => number.toLocaleString("en");

export class Order {
  /** @param {string} algorithm as set.yaml writes it */
  constructor(algorithm, weight = 1) {
    this.algorithm = algorithm;
    this.weight = weight;
    this.twoWay = algorithm === "biastar" || algorithm === "mm";
    this.usesH = !["dfs", "bfs", "iddfs", "ucs"].includes(algorithm);
  }

  /**
   * The numbers that matter of a state. The last is its key.
   * @returns {[string, number][]}
   */
  terms(g, h) {
    [g, h] = [Number(g), Number(h)];
    if (!this.usesH) {
      return [[this.algorithm === "bfs" || this.algorithm === "iddfs" ? "depth" : "g", g]];
    }
    const parts = [["g", g], ["h", h]];
    switch (this.algorithm) {
      case "greedy":
        return parts;
      case "mm":
        return [...parts, ["p", Math.max(g + h, 2 * g)]];
      default:
        return [...parts, ["f", g + this.weight * h]];
    }
  }
}
