/** @import { Deal } from "./address.js" */
/** @import { Schemas } from "./api.js" */
/** @import { Cell } from "./looks.js" */
/** @import { Past } from "./play-past.js" */
import { isAt } from "./looks.js";

/**
 * All that Play knows.
 * @typedef {object} State
 * @property {Deal} deal how the game's board is dealt
 * @property {Schemas["HeldGame"]} [game] as the service last sent it
 * @property {number} receivedAt when that was, by Date.now()
 * @property {Schemas["Move"][][]} unsent the moves of each click that is not yet played
 * @property {boolean} [isGone] whether the service no longer has the game
 * @property {boolean} [isSwitching] whether a game is being fetched or started
 * @property {Deal} [next] the deal of a new game that is being started
 * @property {boolean} overlay whether probabilities are wanted
 * @property {number[][]} [chances]
 * @property {Schemas["Hint"]} [hint]
 * @property {Schemas["Step"][]} [steps] why a cell of the hint is safe, as they are shown
 * @property {number} step which of them is shown
 * @property {number} way which of that step's ways is shown
 * @property {Schemas["Review"]} [review]
 * @property {Past} [past] an earlier position of a game that is over
 */

/** What is forgotten when the player moves. */
export const noAdvice = { hint: undefined, steps: undefined, step: 0, way: 0 };

/** What is forgotten when the position changes. */
export const noInsight = { ...noAdvice, chances: undefined, review: undefined, past: undefined };

/**
 * @param {Schemas["HeldGame"]} game
 * @returns {boolean}
 */
export function hasBegun(game) {
  return game.board.some((row) => /[^.]/.test(row));
}

/**
 * @param {State} state
 * @returns {boolean} whether the game takes moves
 */
export function isPlayable({ game, isGone, isSwitching }) {
  return game?.status === "playing" && !isGone && !isSwitching;
}

/**
 * @param {State} state
 * @param {Cell} cell
 * @returns {boolean}
 */
export function isOpen({ game }, [row, col]) {
  return game?.board[row]?.[col] !== ".";
}

/**
 * Whether a cell has a flag, or will once the unsent moves are played.
 * @param {State} state
 * @param {Cell} cell
 * @returns {boolean}
 */
export function isFlagged({ game, unsent }, cell) {
  const last = unsent.flat().findLast((move) => move.action.endsWith("flag") && isAt(cell)(move.cell));
  return last ? last.action === "flag" : Boolean(game?.flags.some(isAt(cell)));
}

/**
 * The moves of the hint or, once it is explained, those that the explanation is about.
 * @param {State} state
 * @returns {Schemas["Move"][]}
 */
export function advisedMoves({ hint, steps }) {
  const explained = steps?.at(-1)?.safe_cells;
  return hint?.moves.filter(({ cell }) => !explained || explained.some(isAt(cell))) ?? [];
}

/** @typedef {Schemas["Judgement"] & {index: number, cell: Cell}} Guess a move that took a risk */

/**
 * @param {State} state
 * @returns {Guess[]} those of a reviewed game
 */
export function guessesOf({ game, review }) {
  const moves = game?.replay?.moves ?? [];
  const judged = review?.moves.map((judgement, index) => ({ ...judgement, index, cell: moves[index].cell })) ?? [];
  return judged.filter(({ risk }) => risk > 0);
}

/**
 * @param {State} state
 * @returns {Guess | undefined} the one whose position is shown
 */
export function shownGuess(state) {
  return guessesOf(state).find(({ index }) => index === state.past?.guess);
}

/**
 * @param {State} state
 * @returns {number} the milliseconds on the clock now
 */
export function clockOf({ game, receivedAt, isGone, past }) {
  if (past) return past.startedAt ? Date.now() - past.startedAt : past.milliseconds;
  if (!game) return 0;
  const isRunning = game.status === "playing" && hasBegun(game) && !isGone;
  return game.milliseconds + (isRunning ? Math.max(Date.now() - receivedAt, 0) : 0);
}
