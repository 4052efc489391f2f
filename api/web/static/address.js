/** @import { Schemas } from "./api.js" */
/** @typedef {Schemas["GenerateRequest"]} Deal */
/**
 * A place in the history. Its query says how to deal the board, so the address can be
 * shared. The id lets its holder play, so it stays in the entry's state.
 * @typedef {{query: string, id?: string}} Entry
 */
import { Saved } from "./saved.js";
import { Notice } from "./view.js";

/** @type {Saved<Entry>} */
const lastPlayed = new Saved("localStorage", "game", { query: "" });

/**
 * The game that the address asks for. A bare one goes on with the last game played.
 * @returns {Entry}
 */
export function currentEntry() {
  const id = history.state?.id;
  const link = new URLSearchParams(location.search);
  const isBare = !["preset", "seed", "click", "difficulty", "no_guess"].some((name) => link.has(name));
  // An older entry of the same game may be from before its first click.
  return isBare || (id && id === lastPlayed.value.id) ? lastPlayed.value : { query: location.search, id };
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {Deal} deal
 * @param {string} id
 * @returns {void}
 */
export function record(how, deal, id) {
  const query = queryOf(deal);
  history[how]({ id }, "", query + location.hash);
  lastPlayed.update({ query, id });
}

/**
 * @param {Deal} deal
 * @returns {string}
 */
export function queryOf({ preset, no_guess, difficulty, seed, click }) {
  const fields = Object.entries({ preset, no_guess, difficulty, seed, click }).filter(([, value]) => value);
  return `?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Reads a link. The service checks its words.
 * @param {string} query
 * @returns {Deal}
 */
export function dealOf(query) {
  const link = new URLSearchParams(query);
  const click = link.get("click"), noGuess = link.get("no_guess") ?? "false";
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
