/** @import { Deal } from "./address.js" */
/** @import { Client, Schemas } from "./api.js" */
/** @import { Content } from "./outbox.js" */
/** @import { State } from "./play-state.js" */
/** @import { Task, View } from "./view.js" */
import { badLink, dealOf, namesABoard, newSeed, queryOf } from "./address.js";
import { hasCode, isFinal, Notice, Refusal, unless } from "./api.js";
import { Outbox } from "./outbox.js";
import { gameAt, gameWithId, lastPlayed, shelve } from "./shelf.js";

/** Decides which game Play shows, and keeps the address, the shelf and the service in agreement on it. */
export class PlayGames {
  #view;
  #report;
  /** @type {Map<string, Outbox>} by id */
  #outboxes = new Map();
  /** @type {Outbox | undefined} that of the game on show */
  #shown;
  /** @type {Map<Outbox, Promise<void>>} the latest sending of each */
  #sendings = new Map();

  /**
   * @param {View} view
   * @param {(change: Partial<State>) => void} report
   */
  constructor(view, report) {
    this.#view = view;
    this.#report = report;
    for (const content of Outbox.leftOver()) this.#addOutbox(content);
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    addEventListener("focus", () => this.#catchUp());
    addEventListener("storage", () => this.#hasMovedElsewhere() && this.#catchUp());
  }

  /**
   * Shows this browser's game on the board of the address, which it starts if there is none.
   * An address without a board goes on with the last game played.
   * @returns {void}
   */
  openAddress() {
    this.#switchGame(undefined, async (client) => {
      const query = namesABoard(location.search) ? location.search : lastPlayed()?.query ?? "";
      if (gameAt(query)?.id !== this.#shown?.content.game.id) {
        this.#shown = undefined;
        this.#report({ game: undefined, unsent: [] });
      }
      const deal = dealOf(query);
      const shelved = gameAt(queryOf(deal));
      this.#report({ deal });
      const held = shelved && await client.getGame(shelved.id).catch(unless("game_not_found"));
      if (held) return this.#show(held, queryOf(deal), "replaceState");
      this.#show(await client.startGame(deal).catch(blameLink), queryOf(deal), "replaceState");
      if (shelved) throw new Notice("Your game on this board has expired or was deleted, so it starts again.");
    });
  }

  /**
   * @param {Deal} level
   * @returns {void}
   */
  start(level) {
    const deal = { ...level, seed: newSeed() };
    this.#switchGame(deal, async (client) => {
      const game = await client.startGame(deal);
      const left = this.#shown?.content;
      const isUntouched = left?.game.version === 0 && left.unsent.length === 0;
      this.#show(game, queryOf(deal), isUntouched ? "replaceState" : "pushState");
    });
  }

  /**
   * @param {Schemas["Move"][]} moves for the game on show
   * @returns {void}
   */
  play(moves) {
    this.#shown?.add(moves);
    this.#makeLastPlayed();
    this.sendAll();
  }

  /**
   * Sends the clicks that wait, also those of games that the player has left.
   * @returns {void}
   */
  sendAll() {
    for (const [id, outbox] of this.#outboxes) {
      const kind = `moves ${id}`;
      if (outbox.content.unsent.length === 0 || this.#view.isRunning(kind)) continue;
      this.#sendings.set(outbox, this.#view.run(kind, (client) => this.#send(client, outbox), () => this.sendAll()));
    }
  }

  /** @returns {Promise<void>} ends once the clicks of the game on show are played, or one has failed */
  async sent() {
    if (this.#shown) await this.#sendings.get(this.#shown);
  }

  /**
   * @param {Client} client
   * @param {Outbox} outbox
   * @returns {Promise<void>}
   */
  async #send(client, outbox) {
    try {
      await outbox.send(outbox === this.#shown ? client : client.quiet);
    } catch (error) {
      const isShown = outbox === this.#shown;
      if (hasCode(error, "game_not_found")) {
        if (isShown) this.#report({ isGone: true });
        return;
      }
      const failure = worded(error);
      if (!isShown) failure.message = `The last moves of the game that you left are not played. ${failure.message}`;
      throw failure;
    }
  }

  /**
   * Runs a task that replaces the game. Until it ends, the board takes no clicks.
   * @param {Deal | undefined} next if it starts a new game
   * @param {Task} task
   * @returns {Promise<void>}
   */
  async #switchGame(next, task) {
    this.#view.stop("catch up");
    this.#view.forgetErrors();
    this.#report({ isSwitching: true, next });
    const wordedTask = (/** @type {Client} */ client) => task(client).catch((error) => Promise.reject(worded(error)));
    await this.#view.run("game", wordedTask, () => this.#switchGame(next, task));
    if (this.#view.isRunning("game")) return;
    this.#report({ isSwitching: false, next: undefined });
    this.sendAll();
  }

  /**
   * @param {Schemas["HeldGame"]} game
   * @param {string} query that it was asked for with
   * @param {"pushState" | "replaceState"} how
   * @returns {void}
   */
  #show(game, query, how) {
    shelve(gameWithId(game.id) ?? { id: game.id, query });
    history[how](null, "", query + location.hash);
    this.#shown = this.#outboxes.get(game.id) ?? this.#addOutbox({ game, receivedAt: Date.now(), unsent: [] });
    this.#report({ isGone: false });
    this.#shown.refresh(game);
    this.#reportGame(this.#shown);
  }

  /**
   * @param {Content} content
   * @returns {Outbox}
   */
  #addOutbox(content) {
    const outbox = new Outbox(content, (changed) => this.#reportGame(changed));
    this.#outboxes.set(content.game.id, outbox);
    return outbox;
  }

  /**
   * Reports the game if it is on show. Its address gains the first click once that is played.
   * @param {Outbox} outbox
   * @returns {void}
   */
  #reportGame(outbox) {
    if (outbox !== this.#shown) return;
    const { game, receivedAt, unsent } = outbox.content;
    const shelved = gameWithId(game.id);
    if (shelved?.firstQuery === location.search) history.replaceState(null, "", shelved.query + location.hash);
    this.#report({ game, receivedAt, unsent, ...(shelved && { deal: dealOf(shelved.query) }) });
  }

  /** @returns {void} */
  #makeLastPlayed() {
    const shelved = this.#shown && gameWithId(this.#shown.content.game.id);
    if (shelved) shelve(shelved);
  }

  /** @returns {boolean} whether another tab has a later version of the game on show */
  #hasMovedElsewhere() {
    const game = this.#shown?.content.game;
    return game !== undefined && (gameWithId(game.id)?.version ?? 0) > game.version;
  }

  /**
   * Reads the game again, since it may have been played elsewhere.
   * @returns {void}
   */
  #catchUp() {
    const outbox = this.#shown;
    if (outbox?.content.game.status !== "playing" || this.#view.isRunning("game")) return;
    this.#view.run("catch up", async (client) => {
      try {
        outbox.refresh(await client.quiet.getGame(outbox.content.game.id));
      } catch (error) {
        // Nobody asked for this request, so an outage is left for the next move to report.
        if (hasCode(error, "game_not_found")) this.#report({ isGone: true });
      }
    });
  }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function blameLink(error) {
  const problem = error instanceof Refusal && isFinal(error) ? error.problem : undefined;
  throw problem ? badLink(problem.errors?.[0].detail ?? problem.detail) : error;
}

/**
 * @param {unknown} error
 * @returns {Error} in a player's words, where the service's are for a programmer
 */
function worded(error) {
  if (hasCode(error, "store_unavailable")) {
    return new Error("The store that keeps the games is down, so Play has to wait. Risk and Paste still work.");
  }
  return error instanceof Error ? error : new Error(String(error));
}
