/** @import { Schemas } from "./api.js" */
/** @import { Guess, State } from "./play-state.js" */
import { percent } from "./looks.js";
import { hasBegun, shownGuess } from "./play-state.js";

/**
 * @param {State} state
 * @returns {string}
 */
export function statusText(state) {
  const { game, hint, steps, step } = state;
  if (state.next) return "Starting a new game. The browser's Back button returns to one that you have played.";
  if (!game) return state.isSwitching ? "Fetching the game…" : "";
  if (state.isGone) return "This game has expired or was deleted. Press New game, or reload the page to play this board again.";
  if (state.past?.startedAt) return "Playing the game back at its real speed.";
  const guess = shownGuess(state);
  if (guess) return pastText(guess);
  if (game.status === "won") return "You won! Every safe cell is open.";
  if (game.status === "lost") return `You lost: that was a mine. ${lossText(state.review?.moves.at(-1))}`;
  if (!hasBegun(game)) return "Open any cell: the first is always safe.";
  if (steps) return `Step ${step + 1} of ${steps.length}. ${steps[step].text}`;
  if (hint) return hintText(hint);
  return state.overlay && state.chances ? "Small numbers are the % chance of a mine." : "Stuck? Hint shows a move, and Why? gives the reason.";
}

/**
 * @param {Schemas["Hint"]} hint
 * @returns {string}
 */
function hintText({ reason, moves, probability, win_probability = 0 }) {
  const cells = moves.filter(({ action }) => action === "open").length;
  const guess = `No cell is certainly safe. The outlined guess has a ${percent(probability)}% risk.`;
  switch (reason) {
    case "coin_toss":
      return `${guess} No later number can resolve it, so it must be guessed sooner or later, and now its number can still help.`;
    case "endgame":
      return `${guess} Every way to finish was tried, and this one wins most often: ${percent(win_probability)}% of the time.`;
    case "look_ahead":
      return `${guess} It has the best mix of being safe and of showing a number that lets you go on.`;
    default:
      return cells === 1 ? "The outlined cell is safe." : `The ${cells} outlined cells are safe.`;
  }
}

/**
 * @param {Schemas["Judgement"]} [last] of the move that lost
 * @returns {string}
 */
function lossText(last) {
  if (!last) return "";
  if (last.verdict === "needless_guess") return `It could have been avoided: [${last.best}] was certainly safe.`;
  if (last.risk === 1) return "A guess was needed, but that move was certain to hit a mine.";
  return `A guess could not be avoided: no cell was certainly safe, and yours had a ${percent(last.risk)}% risk.`;
}

/**
 * @param {Guess} guess
 * @returns {string}
 */
function pastText({ index, cell, risk, verdict, best }) {
  const taken = `Before move ${index + 1}: your move at [${cell}] had a ${percent(risk)}% risk.`;
  if (verdict === "needless_guess") return `${taken} [${best}] was certainly safe.`;
  return `${taken} No cell was certainly safe, and the hint would have chosen ${String(best) === String(cell) ? "the same" : `[${best}]`}.`;
}

/**
 * @param {Schemas["Review"]} review
 * @param {number} guesses
 * @returns {string}
 */
export function reviewText({ bbbv, bbbv_solved, difficulty }, guesses) {
  const board = difficulty === "guess" ? "No logic could clear it without a guess." : `Logic alone could clear it (${difficulty}).`;
  const played = guesses === 0 ? "You made no guess." : "Choose a guess to see its position:";
  return `The board's 3BV, the fewest clicks that clear it, is ${bbbv}, and you did ${bbbv_solved}. ${board} ${played}`;
}

/**
 * @param {Schemas["Review"]} review
 * @returns {{name: string, value: string, meaning: string}[]}
 */
export function figuresOf({ bbbv_per_second, efficiency, luck }) {
  const figures = [
    { name: "3BV/s", value: bbbv_per_second?.toFixed(2) ?? "", meaning: "3BV cleared per second" },
    { name: "Efficiency", value: efficiency === undefined ? "" : `${Math.round(100 * efficiency)}%`, meaning: "3BV cleared per move" },
    { name: "Luck", value: `${percent(luck)}%`, meaning: "the chance of surviving what you survived" },
  ];
  return figures.filter(({ value }) => value);
}

/**
 * @param {Guess} guess
 * @returns {string}
 */
export function guessLabel({ index, risk, verdict }) {
  return `Move ${index + 1}: ${percent(risk)}% risk, ${verdict === "needless_guess" ? "needless" : "forced"}`;
}
