// The one table of which game this browser plays on which board. All its tabs share it. A game's
// id lets its holder play, so the id is here and never in the address.

/** @import { Cell } from "./looks.js" */
import { dealOf, queryOf } from "./address.js";
import { Saved } from "./saved.js";

/**
 * @typedef {object} Shelved
 * @property {string} id
 * @property {string} query how to deal its board, with the first click once that is played
 * @property {string} [firstQuery] its address before that click
 * @property {number} [version] the latest that any tab has seen
 */

const mostGames = 200;

/** Earlier releases kept only the last game, under this name. */
const onlyGame = new Saved("localStorage", "game", { id: "", query: "" }).value;

/** @type {Saved<{games: Shelved[]}>} the last played comes last */
const shelf = new Saved("localStorage", "shelf", { games: onlyGame.id ? [onlyGame] : [] });

/**
 * @param {(game: Shelved) => boolean} isWanted
 * @returns {Shelved | undefined}
 */
function findLast(isWanted) {
  return shelf.reload().games.findLast(isWanted);
}

/** @returns {Shelved | undefined} */
export function lastPlayed() {
  return findLast(() => true);
}

/**
 * @param {string} query as queryOf writes it
 * @returns {Shelved | undefined}
 */
export function gameAt(query) {
  return findLast((game) => game.query === query || game.firstQuery === query);
}

/**
 * @param {string} id
 * @returns {Shelved | undefined}
 */
export function gameWithId(id) {
  return findLast((game) => game.id === id);
}

/**
 * Adds a game or changes it, and makes it the last played.
 * @param {Shelved} game
 * @returns {void}
 */
export function shelve(game) {
  const others = shelf.reload().games.filter(({ id }) => id !== game.id);
  shelf.update({ games: [...others, game].slice(-mostGames) });
}

/**
 * Tells the other tabs of a move, without making its game the last played.
 * @param {string} id
 * @param {number} version
 * @param {Cell} [firstClick] if the move dealt the board
 * @returns {void}
 */
export function noteMove(id, version, firstClick) {
  const games = shelf.reload().games.map((game) => {
    if (game.id !== id) return game;
    if (!firstClick) return { ...game, version };
    return { id, version, firstQuery: game.query, query: queryOf({ ...dealOf(game.query), click: firstClick }) };
  });
  shelf.update({ games });
}
