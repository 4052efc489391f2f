// Earlier positions of a game that is over. The service plays the replay's moves again.

/** @import { Client, Schemas } from "./api.js" */
/** @import { Cell } from "./looks.js" */

/**
 * @typedef {object} Past
 * @property {string[]} board as the player saw it
 * @property {Cell[]} flags
 * @property {number} milliseconds on the clock
 * @property {number} [guess] the index of the move that comes next, if that is what is looked at
 * @property {number[][]} [chances]
 * @property {number} [startedAt] when a playback began, by Date.now()
 */

/** The pace of moves that were stored without a time. */
const untimedMilliseconds = 400;

/**
 * @param {Schemas["Game"]} game
 * @returns {{board: string[], flags: Cell[]}} without its mines
 */
function seen({ board, flags }) {
  return { board: board.map((row) => row.join("").replace(/[EM]/g, ".")), flags };
}

/**
 * @param {Client} client
 * @param {Schemas["Replay"]} replay
 * @param {number} guess the index of a move
 * @returns {Promise<Past>} the position before it
 */
export async function positionBefore(client, replay, guess) {
  const game = await client.post("/update-board", { board: replay.board, moves: replay.moves.slice(0, guess) });
  const { board, flags } = seen(game);
  const { probabilities } = await client.post("/analyze", { board, mines: game.mines });
  return { board, flags, guess, chances: probabilities, milliseconds: replay.moves[guess].milliseconds ?? 0 };
}

/**
 * Shows each position of a game at its time. The next is fetched while the last is on show.
 * @param {Client} client
 * @param {Schemas["Replay"]} replay
 * @param {(past: Past) => void} show
 * @returns {Promise<void>}
 */
export async function playBack(client, replay, show) {
  let game = await client.post("/update-board", { board: replay.board, moves: [] });
  const startedAt = Date.now();
  show({ ...seen(game), milliseconds: 0, startedAt });
  for (const { moves, milliseconds } of requestsOf(replay)) {
    game = await client.post("/update-board", { board: game.board.map((row) => row.join("")), flags: game.flags, moves });
    await client.sleepUntil(startedAt + milliseconds);
    show({ ...seen(game), milliseconds, startedAt });
  }
}

/**
 * @param {Schemas["Replay"]} replay
 * @returns {{moves: Schemas["Move"][], milliseconds: number}[]} the moves that share each time
 */
function requestsOf(replay) {
  /** @type {ReturnType<typeof requestsOf>} */
  const requests = [];
  for (const [index, move] of replay.moves.entries()) {
    const milliseconds = move.milliseconds ?? index * untimedMilliseconds;
    const last = requests.at(-1);
    if (last?.milliseconds === milliseconds) last.moves.push(move);
    else requests.push({ moves: [move], milliseconds });
  }
  return requests;
}
