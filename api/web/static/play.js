/** @import { Client, Schemas } from "./api.js" */
/** @import { Cell } from "./looks.js" */
/** @import { State } from "./play-state.js" */
/** @import { View } from "./view.js" */
import { PlayGames } from "./play-games.js";
import { playBack, positionBefore } from "./play-past.js";
import { PlayScreen } from "./play-screen.js";
import { advisedMoves, hasBegun, isFlagged, isOpen, isPlayable, noAdvice, noInsight } from "./play-state.js";
import { stepsToShow } from "./play-steps.js";
import { Saved } from "./saved.js";

/** A game that the server holds, with hints, reasons and a review. All of it is drawn from one state. */
export class Play {
  #view;
  #screen;
  #games;
  #settings = new Saved("localStorage", "settings", { overlay: false });
  /** @type {State} */
  #state = { deal: { preset: "beginner" }, receivedAt: 0, unsent: [], overlay: this.#settings.value.overlay, ...noInsight };

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#games = new PlayGames(view, (change) => this.#follow(change));
    this.#screen = new PlayScreen(view, {
      press: this.#action((cell, flags) => this.#press(cell, flags)),
      newGame: this.#action((level) => this.#games.start(level)),
      overlay: this.#action((overlay) => this.#setOverlay(overlay)),
      advise: this.#action((withSteps) => this.#advise(withSteps)),
      step: this.#action((step, way) => this.#set({ step, way })),
      follow: this.#action(() => this.#play(advisedMoves(this.#state))),
      lookBack: this.#action((guess) => this.#lookBack(guess)),
      playBack: this.#action(() => this.#playBack()),
    });
    this.#set({});
  }

  /** @returns {void} */
  show() {
    this.#games.openAddress();
  }

  /**
   * Makes something that the player does. Old errors go, and what failed is tried again, so
   * an error comes back only if its cause is still there.
   * @template {unknown[]} Args
   * @param {(...args: Args) => unknown} act
   * @returns {(...args: Args) => void}
   */
  #action(act) {
    return (...args) => {
      // Without a game, the error is all that says why.
      if (this.#state.game) this.#view.forgetErrors();
      this.#games.sendAll();
      act(...args);
      this.#fetchInsight();
    };
  }

  /**
   * @param {Partial<State>} change of the game, or of which game it is
   * @returns {void}
   */
  #follow(change) {
    const before = this.#state.game;
    const { game } = { ...this.#state, ...change };
    if (game?.id === before?.id && game?.version === before?.version) return this.#set(change);
    this.#view.stop("chances", "advice", "review", "past");
    this.#set({ ...noInsight, ...change });
    this.#fetchInsight();
  }

  /**
   * Asks for the probabilities and the review, if they are due and missing.
   * @returns {void}
   */
  #fetchInsight() {
    const { game, overlay, chances, review } = this.#state;
    if (!game) return;
    const { board, mines, replay } = game;
    // Before the deal there is no chance to tell: the first cell is always safe.
    const needsChances = overlay && !chances && game.status === "playing" && hasBegun(game);
    if (needsChances && !this.#view.isRunning("chances")) {
      this.#view.run("chances", async (client) => this.#set({ chances: (await client.post("/analyze", { board, mines })).probabilities }));
    }
    if (replay && !review && !this.#view.isRunning("review")) {
      this.#view.run("review", async (client) => this.#set({ review: await client.post("/review", replay) }));
    }
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flags
   * @returns {void}
   */
  #press(cell, flags) {
    const state = this.#state;
    if (isOpen(state, cell)) this.#play([{ action: "chord", cell }]);
    else if (flags) this.#play([{ action: isFlagged(state, cell) ? "unflag" : "flag", cell }]);
    else if (!isFlagged(state, cell)) this.#play([{ action: "open", cell }]);
  }

  /**
   * @param {Schemas["Move"][]} moves
   * @returns {void}
   */
  #play(moves) {
    if (!isPlayable(this.#state) || moves.length === 0) return;
    this.#view.stop("advice");
    this.#set(noAdvice);
    this.#games.play(moves);
  }

  /**
   * @param {boolean} overlay
   * @returns {void}
   */
  #setOverlay(overlay) {
    this.#settings.update({ overlay });
    this.#view.stop("chances");
    this.#set({ overlay });
  }

  /**
   * @param {boolean} withSteps
   * @returns {Promise<void>}
   */
  async #advise(withSteps) {
    await this.#games.sent();
    const { game } = this.#state;
    if (!game || !hasBegun(game) || !isPlayable(this.#state)) return;
    const position = { board: game.board, mines: game.mines, flags: game.flags };
    await this.#view.run("advice", async (client) => {
      const hint = await client.post("/hint", position);
      const explanation = withSteps && hint.reason === "safe" ? await client.post("/explain", position) : undefined;
      this.#set({ ...noAdvice, hint, steps: explanation && stepsToShow(explanation.steps) });
    });
  }

  /**
   * Shows the position before a guess of a game that is over or, without one, the game's end.
   * @param {number} [guess]
   * @returns {void}
   */
  #lookBack(guess) {
    const replay = this.#state.game?.replay;
    this.#view.stop("past");
    if (guess === undefined || this.#state.past?.startedAt) this.#set({ past: undefined });
    if (guess === undefined || !replay) return;
    this.#view.run("past", async (client) => this.#set({ past: await positionBefore(client, replay, guess) }));
  }

  /** @returns {void} */
  #playBack() {
    const replay = this.#state.game?.replay;
    if (!replay) return;
    const playAll = async (/** @type {Client} */ client) => {
      try {
        await playBack(client, replay, (past) => this.#set({ past }));
      } finally {
        if (!client.isCancelled) this.#set({ past: undefined });
      }
    };
    this.#view.run("past", playAll);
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
