/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["GenerateRequest"]} Deal */
import { Notice } from "./api.js";

// The query of Play's address says how to deal a board, so that the address can be shared.
const fields = /** @type {const} */ (["preset", "no_guess", "difficulty", "seed", "click"]);

/**
 * @param {string} query
 * @returns {boolean}
 */
export function namesABoard(query) {
  const link = new URLSearchParams(query);
  return fields.some((name) => link.has(name));
}

/**
 * @param {Deal} deal
 * @returns {string} the same query however the deal's link was spelled
 */
export function queryOf(deal) {
  const given = fields.filter((name) => deal[name]);
  return `?${new URLSearchParams(given.map((name) => [name, String(deal[name])]))}`;
}

/**
 * Reads a link. The service checks its words.
 * @param {string} query
 * @returns {Deal}
 */
export function dealOf(query) {
  const link = new URLSearchParams(query);
  const click = link.get("click");
  const noGuess = link.get("no_guess") ?? "false";
  if (click !== null && !/^\d+,\d+$/.test(click)) throw badLink("its first click is not a row and a column");
  if (noGuess !== "true" && noGuess !== "false") throw badLink("no_guess is neither true nor false");
  return /** @type {Deal} */ ({
    preset: link.get("preset") ?? "beginner",
    no_guess: noGuess === "true" || link.has("difficulty"),
    difficulty: link.get("difficulty") ?? undefined,
    seed: link.get("seed") ?? newSeed(),
    click: click?.split(",").map(Number),
  });
}

/**
 * @param {string} cause
 * @returns {Notice}
 */
export function badLink(cause) {
  return new Notice(`This link gives no board, and may have been cut short: ${cause}. Ask for it again, or press New game.`);
}

/**
 * The page draws the seed, since the service never tells one, and a link needs it.
 * @returns {string}
 */
export function newSeed() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");
}
