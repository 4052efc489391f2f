/** @import { Deal } from "./address.js" */
/** @import { Client, Schemas } from "./api.js" */
/** @import { Cell } from "./looks.js" */
/** @import { State } from "./play-state.js" */
/** @import { View } from "./view.js" */
import { badLink, currentEntry, dealOf, newSeed, queryOf, record } from "./address.js";
import { Refusal } from "./api.js";
import { isAt } from "./looks.js";
import { PlayScreen } from "./play-screen.js";
import { advisedMoves, hasBegun, isFlagged, isOpen, noInsight } from "./play-state.js";
import { isFinal, Notice } from "./view.js";

/** A game that the server holds. All that is shown is drawn from one state. */
export class Play {
  #view;
  #screen;
  /** @type {State} */
  #state = { deal: { preset: "beginner" }, receivedAt: 0, unsent: [], overlay: false, ...noInsight };
  /** Ends once the unsent moves are played, or one has failed. */
  #sending = Promise.resolve();

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#screen = new PlayScreen(view, {
      press: (cell, flags) => this.#press(cell, flags),
      newGame: (level) => this.#newGame(level),
      overlay: (overlay) => {
        this.#set({ overlay });
        this.#findChances();
      },
      advise: (withSteps) => this.#advise(withSteps),
      step: (step) => this.#set({ step }),
      follow: () => this.#queue(advisedMoves(this.#state)),
      lookBack: (index) => this.#lookBack(index),
    });
    this.#set({});
  }

  /**
   * Brings up the game of the address.
   * @returns {void}
   */
  show() {
    const entry = currentEntry(), { query } = entry;
    // An entry that was made by typing a tab's name after the address has no id.
    const id = entry.id ?? (query === queryOf(this.#state.deal) ? this.#state.game?.id : undefined);
    this.#switchGame(async (client) => {
      if (!id || id !== this.#state.game?.id) this.#set({ game: undefined, unsent: [], ...noInsight });
      const deal = dealOf(query);
      this.#set({ deal });
      const held = id ? await client.getGame(id).catch(unless("game_not_found")) : undefined;
      const game = held ?? await client.startGame(deal).catch(blameLink);
      record("replaceState", deal, game.id);
      this.#setGame(game, { unsent: this.#state.unsent.slice(held ? this.#landed(game) : Infinity) });
    });
  }

  /**
   * @param {Deal} level
   * @returns {void}
   */
  #newGame(level) {
    const deal = { ...level, seed: newSeed() };
    this.#switchGame(async (client) => {
      this.#set({ next: deal });
      const game = await client.startGame(deal);
      const isWorthKeeping = this.#state.game?.version !== 0;
      record(isWorthKeeping ? "pushState" : "replaceState", deal, game.id);
      this.#setGame(game, { deal, unsent: [] });
    });
  }

  /**
   * Runs a task that replaces the game. Until it ends, the board takes no clicks.
   * @param {(client: Client) => Promise<void>} task
   * @returns {Promise<void>}
   */
  async #switchGame(task) {
    this.#view.stop("moves", "chances", "advice", "review");
    this.#set({ isSwitching: true, next: undefined });
    await this.#view.run("game", (client) => task(client).catch(nameOutage), () => this.#switchGame(task));
    if (this.#view.isRunning("game")) return;
    this.#set({ isSwitching: false, next: undefined });
    this.#send();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flags
   * @returns {void}
   */
  #press(cell, flags) {
    const state = this.#state;
    if (isOpen(state, cell)) this.#queue([{ action: "chord", cell }]);
    else if (flags) this.#queue([{ action: isFlagged(state, cell) ? "unflag" : "flag", cell }]);
    else if (!isFlagged(state, cell)) this.#queue([{ action: "open", cell }]);
  }

  /**
   * @param {Schemas["Move"][]} moves
   * @returns {void}
   */
  #queue(moves) {
    const { game, isSwitching, unsent } = this.#state;
    if (game?.status !== "playing" || isSwitching || moves.length === 0) return;
    this.#view.stop("game", "advice");
    this.#set({ unsent: [...unsent, { moves }], hint: undefined, steps: undefined });
    this.#send();
  }

  /**
   * Sends the unsent moves in order. Those that get no answer stay, for another try.
   * @returns {void}
   */
  #send() {
    if (this.#view.isRunning("moves") || this.#state.isSwitching || this.#state.unsent.length === 0) return;
    this.#sending = this.#view.run("moves", async (client) => {
      try {
        while (this.#state.game && this.#state.unsent.length > 0) await this.#sendFirst(client, this.#state.game);
      } catch (error) {
        if (isFinal(error)) this.#set({ unsent: [] });
        nameOutage(error);
      }
    }, () => this.#send());
  }

  /**
   * @param {Client} client
   * @param {Schemas["HeldGame"]} before
   * @returns {Promise<void>}
   */
  async #sendFirst(client, before) {
    const [first, ...others] = this.#state.unsent;
    const opens = first.moves.find(({ action, cell }) => action === "open" && !before.flags.some(isAt(cell)));
    // The link has the first click before the service does, so that no reload can lose it.
    if (opens && !hasBegun(before)) {
      this.#set({ deal: { ...this.#state.deal, click: opens.cell } });
      record("replaceState", this.#state.deal, before.id);
    }
    this.#set({ unsent: [{ ...first, wasTried: true }, ...others] });
    const played = await client.playGame(before, first.moves).catch(unless("stale_version"));
    const game = played ?? await client.getGame(before.id);
    const isOurs = played || (first.wasTried && this.#landed(game));
    this.#setGame(game, { unsent: game.status === "playing" ? this.#state.unsent.slice(1) : [] });
    if (!isOurs) throw new Notice("This game was played in another tab too, so your move was not made. This is how it stands now.");
  }

  /**
   * @param {Schemas["HeldGame"]} game as the service has it now
   * @returns {number} 1 if the first unsent moves got through although their answer did not, else 0
   */
  #landed(game) {
    return Number(Boolean(this.#state.unsent[0]?.wasTried) && game.version !== this.#state.game?.version);
  }

  /**
   * @param {Schemas["HeldGame"]} game
   * @param {Partial<State>} change
   * @returns {void}
   */
  #setGame(game, change) {
    this.#view.stop("advice", "review");
    this.#set({ game, receivedAt: performance.now(), ...noInsight, ...change });
    this.#findChances();
    const { replay } = game;
    if (replay) this.#view.run("review", async (client) => this.#set({ review: await client.post("/review", replay) }));
  }

  /** @returns {void} */
  #findChances() {
    const { game, overlay } = this.#state;
    this.#view.stop("chances");
    // Before the deal there is no chance to tell: the first cell is always safe.
    if (!overlay || game?.status !== "playing" || !hasBegun(game)) return;
    const { board, mines } = game;
    this.#view.run("chances", async (client) => this.#set({ chances: (await client.post("/analyze", { board, mines })).probabilities }));
  }

  /**
   * @param {boolean} withSteps
   * @returns {Promise<void>}
   */
  async #advise(withSteps) {
    await this.#sending;
    const { game, isSwitching } = this.#state;
    if (game?.status !== "playing" || !hasBegun(game) || isSwitching) return;
    const position = { board: game.board, mines: game.mines, flags: game.flags };
    await this.#view.run("advice", async (client) => {
      const hint = await client.post("/hint", position);
      const steps = withSteps && hint.reason === "safe" ? (await client.post("/explain", position)).steps : undefined;
      this.#set({ hint, steps, step: 0 });
    });
  }

  /**
   * Shows the position before a move of a game that is over or, without one, its end.
   * @param {number} [index]
   * @returns {void}
   */
  #lookBack(index) {
    const replay = this.#state.game?.replay;
    this.#view.stop("advice");
    if (index === undefined || !replay) return this.#set({ past: undefined });
    this.#view.run("advice", async (client) => {
      const { board, mines, flags } = await client.post("/update-board", { board: replay.board, moves: replay.moves.slice(0, index) });
      const rows = board.map((row) => row.join("").replace(/[EM]/g, "."));
      this.#set({ past: { index, board: rows, flags, chances: (await client.post("/analyze", { board: rows, mines })).probabilities } });
    });
  }

  /**
   * @param {Partial<State>} change
   * @returns {void}
   */
  #set(change) {
    this.#state = { ...this.#state, ...change };
    this.#screen.draw(this.#state);
  }
}

/**
 * @param {Schemas["Problem"]["code"]} code
 * @returns {(error: unknown) => undefined} a handler that rethrows every other error
 */
function unless(code) {
  return (error) => {
    if (!(error instanceof Refusal) || error.problem?.code !== code) throw error;
  };
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function blameLink(error) {
  const problem = error instanceof Refusal && error.isFinal ? error.problem : undefined;
  throw problem ? badLink(problem.errors?.[0].detail ?? problem.detail) : error;
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function nameOutage(error) {
  if (!(error instanceof Refusal) || error.problem?.code !== "store_unavailable") throw error;
  throw new Error("The store that keeps the games is down, so Play has to wait. Risk and Paste still work.");
}
