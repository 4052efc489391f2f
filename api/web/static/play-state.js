/** @import { Deal } from "./address.js" */
/** @import { Schemas } from "./api.js" */
/** @import { Cell } from "./looks.js" */
import { isAt } from "./looks.js";

/**
 * All that Play knows.
 * @typedef {object} State
 * @property {Deal} deal that of the address
 * @property {Schemas["HeldGame"]} [game] as the service last sent it
 * @property {number} receivedAt when that was, by performance.now()
 * @property {{moves: Schemas["Move"][], wasTried?: boolean}[]} unsent an entry for each click
 * @property {boolean} [isSwitching] whether a game is being fetched or started
 * @property {Deal} [next] the deal of a new game that is being started
 * @property {boolean} overlay whether probabilities are wanted
 * @property {number[][]} [chances]
 * @property {Schemas["Hint"]} [hint]
 * @property {Schemas["Step"][]} [steps] why a cell of the hint is safe
 * @property {number} step which of them is shown
 * @property {Schemas["Review"]} [review]
 * @property {{index: number, board: string[], flags: Cell[], chances: number[][]}} [past] the position before a move
 */

/** What is forgotten when the position changes. */
export const noInsight = { chances: undefined, hint: undefined, steps: undefined, step: 0, review: undefined, past: undefined };

/**
 * @param {Schemas["HeldGame"]} game
 * @returns {boolean}
 */
export function hasBegun(game) {
  return game.board.some((row) => /[^.]/.test(row));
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
  const last = unsent.flatMap(({ moves }) => moves).findLast((move) => move.action.endsWith("flag") && isAt(cell)(move.cell));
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

/**
 * @param {State} state
 * @returns {(Schemas["Judgement"] & {index: number, cell: Cell})[]} the moves of a reviewed game that took a risk
 */
export function guessesOf({ game, review }) {
  const moves = game?.replay?.moves ?? [];
  return review?.moves.map((judgement, index) => ({ ...judgement, index, cell: moves[index].cell })).filter(({ risk }) => risk > 0) ?? [];
}
