// Writes numbers for pictures and captions.

/** A number, with no more digits than a picture has room for. */
export function show(value, digits = 6) {
  const number = Number(value);
  if (!Number.isFinite(number)) {
    return Number.isNaN(number) ? "NaN" : number > 0 ? "∞" : "-∞";
  }
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(digits)));
}

export const count = (number) => number.toLocaleString("en");

/**
 * The numbers that matter of a state, each with its letter. The last is its key.
 * @param {import("./types.js").Search} search
 * @returns {[string, number][]}
 */
export const termsOf = (search, g, h, key) => search.terms.map((letter) => [letter, { g, h }[letter] ?? key]);
