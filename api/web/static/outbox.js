/** @import { Client, Schemas } from "./api.js" */
import { isFinal, Notice, unless } from "./api.js";
import { isAt } from "./looks.js";
import { hasBegun } from "./play-state.js";
import { Saved } from "./saved.js";
import { gameWithId, noteMove } from "./shelf.js";

/** @typedef {Schemas["HeldGame"]} Game */
/**
 * @typedef {object} Content
 * @property {Game} game as the service last sent it
 * @property {number} receivedAt when that was, by Date.now()
 * @property {Schemas["Move"][][]} unsent the moves of each click, in order
 * @property {boolean} [wasTried] whether the first of them may have got through already
 */

/** @type {Saved<Record<string, Content | undefined>>} by id, the outboxes that are not empty */
const saved = new Saved("sessionStorage", "outboxes", {});

/** A game and its clicks that are not yet played. They outlive a reload and a new game. */
export class Outbox {
  #onChange;

  /**
   * @param {Content} content
   * @param {(outbox: Outbox) => void} onChange
   */
  constructor(content, onChange) {
    this.content = content;
    this.#onChange = onChange;
  }

  /** @returns {Content[]} what was left unsent before a reload */
  static leftOver() {
    return Object.values(saved.value).filter((content) => content !== undefined);
  }

  /**
   * @param {Schemas["Move"][]} moves
   * @returns {void}
   */
  add(moves) {
    this.#set({ unsent: [...this.content.unsent, moves] });
  }

  /**
   * Takes a game that was read. While clicks wait, the game stays as the player saw it, since
   * sending them with that version is what shows a conflict.
   * @param {Game} game
   * @returns {void}
   */
  refresh(game) {
    const isCurrent = game.version >= this.content.game.version;
    if (isCurrent && this.content.unsent.length === 0) this.#set({ game, receivedAt: Date.now() });
  }

  /**
   * Sends the clicks in order. Those that get no answer stay, for another try.
   * @param {Client} client
   * @returns {Promise<void>}
   */
  async send(client) {
    try {
      while (this.content.unsent.length > 0) await this.#sendFirst(client);
    } catch (error) {
      if (isFinal(error)) this.#set({ unsent: [], wasTried: false });
      throw error;
    }
  }

  /**
   * @param {Client} client
   * @returns {Promise<void>}
   */
  async #sendFirst(client) {
    const { game: before, unsent: [moves], wasTried } = this.content;
    this.#set({ wasTried: true });
    const played = await client.playGame(before, moves).catch(unless("stale_version"));
    if (played) return this.#finishFirst(played, true);

    // The version has moved on, by an earlier try of these moves or by another tab.
    const game = await client.getGame(before.id);
    const mayBeOurs = Boolean(wasTried) && game.version === before.version + moves.length;
    if (moves.every((move) => showsMove(game, move))) return this.#finishFirst(game, mayBeOurs);
    this.#set({ game, receivedAt: Date.now(), wasTried: false });
    // If the board looks as it did, these moves may have had no effect, and can go again.
    if (mayBeOurs && String([game.board, game.flags]) === String([before.board, before.flags])) return;
    const lost = this.content.unsent.length === 1 ? "move was" : `last ${this.content.unsent.length} moves were`;
    throw new Notice(`This game was played in another tab too, so your ${lost} not made. This is how it stands now.`);
  }

  /**
   * @param {Game} game in which the first click's moves are played
   * @param {boolean} isOurs whether they are all that has changed it
   * @returns {void}
   */
  #finishFirst(game, isOurs) {
    const { game: before, unsent: [moves, ...others] } = this.content;
    const hasDealt = isOurs && !hasBegun(before) && hasBegun(game) && !gameWithId(game.id)?.firstQuery;
    noteMove(game.id, game.version, hasDealt ? moves.find(({ action }) => action === "open")?.cell : undefined);
    this.#set({ game, receivedAt: Date.now(), unsent: game.status === "playing" ? others : [], wasTried: false });
  }

  /**
   * @param {Partial<Content>} change
   * @returns {void}
   */
  #set(change) {
    this.content = { ...this.content, ...change };
    saved.update({ [this.content.game.id]: this.content.unsent.length > 0 ? this.content : undefined });
    this.#onChange(this);
  }
}

/**
 * @param {Game} game
 * @param {Schemas["Move"]} move
 * @returns {boolean} whether the game looks as it would after the move
 */
function showsMove({ board, flags }, { action, cell }) {
  const [row, col] = cell;
  const isBare = (/** @type {number} */ r, /** @type {number} */ c) => board[r]?.[c] === "." && !flags.some(isAt([r, c]));
  switch (action) {
    case "open":
      return board[row][col] !== ".";
    case "flag":
      return !isBare(row, col);
    case "unflag":
      return !flags.some(isAt(cell));
    case "chord":
      return [row - 1, row, row + 1].every((r) => [col - 1, col, col + 1].every((c) => !isBare(r, c)));
  }
}
