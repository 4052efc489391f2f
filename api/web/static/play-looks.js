/** @import { Look } from "./looks.js" */
/** @import { State } from "./play-state.js" */
import { chanceLook, flagLook, letterLook, mark, shut } from "./looks.js";
import { advisedMoves, shownGuess } from "./play-state.js";
import { markSteps } from "./play-steps.js";

/**
 * @param {State} state
 * @returns {Look[][]} no rows if there is no game
 */
export function boardLooks(state) {
  const { game, past, overlay, unsent, steps } = state;
  if (!game) return [];
  const chances = past ? past.chances : (overlay && state.chances) || undefined;
  const layout = past ? undefined : game.replay?.board;
  const { board, flags } = past ?? game;
  const looks = board.map((row, r) => [...row].map((letter, c) => {
    if (letter !== ".") return letterLook(letter);
    if (layout) return letterLook(layout[r][c]);
    return chances ? chanceLook(chances[r][c]) : shut;
  }));
  for (const [r, c] of flags) looks[r][c] = flagLook(layout ? Number(layout[r][c] === "M") : chances?.[r][c]);

  mark(looks, unsent.flat().map(({ cell }) => cell), "unsent", "not yet played");
  const guess = shownGuess(state);
  if (guess) mark(looks, [guess.cell], "clue", "your guess");
  if (guess?.best) mark(looks, [guess.best], "hinted", "the best move");
  if (steps) markSteps(looks, steps.slice(0, state.step + 1), state.way);
  else mark(looks, advisedMoves(state).filter(({ action }) => action === "open").map(({ cell }) => cell), "hinted", "hinted");
  return looks;
}
