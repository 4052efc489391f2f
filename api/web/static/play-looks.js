/** @import { Cell, Look } from "./looks.js" */
/** @import { State } from "./play-state.js" */
import { chanceLook, flagged, letterLook, mark, shut, wrongFlag } from "./looks.js";
import { advisedMoves, guessesOf } from "./play-state.js";

/**
 * @param {State} state
 * @returns {Look[][]} no rows if there is no game
 */
export function boardLooks(state) {
  const { game, past, overlay, unsent } = state;
  if (!game) return [];
  const chances = past?.chances ?? (overlay ? state.chances : undefined);
  const layout = past ? undefined : game.replay?.board;
  const { board, flags } = past ?? game;
  const looks = board.map((row, r) => [...row].map((letter, c) => {
    if (letter !== ".") return letterLook(letter);
    if (layout) return letterLook(layout[r][c]);
    return chances ? chanceLook(chances[r][c]) : shut;
  }));
  for (const [r, c] of flags) looks[r][c] = layout?.[r][c] === "E" ? wrongFlag : flagged;

  mark(looks, unsent.flatMap(({ moves }) => moves.map(({ cell }) => cell)), "unsent", "not yet played");
  const guess = guessesOf(state).find(({ index }) => index === past?.index);
  if (guess) mark(looks, [guess.cell], "clue", "your guess");
  if (guess?.best) mark(looks, [guess.best], "hinted", "the best move");
  if (state.steps) markSteps(looks, state.steps.slice(0, state.step + 1));
  else mark(looks, advisedMoves(state).filter(({ action }) => action === "open").map(({ cell }) => cell), "hinted", "hinted");
  return looks;
}

/**
 * Shows all that some steps settle, and marks the numbers and cells of the last.
 * @param {Look[][]} looks
 * @param {NonNullable<State["steps"]>} steps
 * @returns {void}
 */
function markSteps(looks, steps) {
  for (const { safe_cells, mine_cells } of steps) {
    for (const [r, c] of safe_cells) looks[r][c] = chanceLook(0);
    for (const [r, c] of mine_cells) looks[r][c] = letterLook("M");
  }
  const { numbers, safe_cells, mine_cells } = steps[steps.length - 1];
  mark(looks, numbers, "clue", "used by this step");
  mark(looks, [...safe_cells, ...mine_cells], "hinted", "settled by this step");
}
