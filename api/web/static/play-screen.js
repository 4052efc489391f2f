/** @import { Deal } from "./address.js" */
/** @import { Cell } from "./looks.js" */
/** @import { State } from "./play-state.js" */
/** @import { View } from "./view.js" */
import { queryOf } from "./address.js";
import { Board } from "./board.js";
import { copyOnClick, find, withText } from "./dom.js";
import { boardLooks } from "./play-looks.js";
import { guessesOf, hasBegun } from "./play-state.js";
import { guessLabel, reviewText, statusText } from "./play-words.js";

/**
 * What a player can ask for.
 * @typedef {object} Actions
 * @property {(cell: Cell, flags: boolean) => void} press
 * @property {(level: Deal) => void} newGame
 * @property {(isOn: boolean) => void} overlay
 * @property {(withSteps: boolean) => void} advise
 * @property {(step: number) => void} step
 * @property {() => void} follow
 * @property {(index?: number) => void} lookBack
 */

/** The controls and the board of Play. It reports what the player does, and draws a state. */
export class PlayScreen {
  #view;
  #actions;
  #board;
  #preset = find(document, "#preset", HTMLSelectElement);
  #noGuess = find(document, "#no-guess", HTMLInputElement);
  #difficulty = find(document, "#difficulty", HTMLSelectElement);
  #overlay = find(document, "#overlay", HTMLInputElement);
  /** @type {State | undefined} the last that was drawn */
  #drawn;

  /**
   * @param {View} view
   * @param {Actions} actions
   */
  constructor(view, actions) {
    this.#view = view;
    this.#actions = actions;
    const flagMode = find(document, "#flag-mode", HTMLInputElement);
    this.#board = new Board("Minesweeper board", (cell) => actions.press(cell, flagMode.checked), (cell) => actions.press(cell, true));
    view.stage.append(this.#board.element);

    const newGame = () => actions.newGame(/** @type {Deal} */ ({
      preset: this.#preset.value || "beginner",
      no_guess: this.#noGuess.checked,
      difficulty: (this.#noGuess.checked && this.#difficulty.value) || undefined,
    }));
    for (const control of [this.#preset, this.#noGuess, this.#difficulty]) control.addEventListener("change", newGame);
    this.#overlay.addEventListener("change", () => actions.overlay(this.#overlay.checked));
    for (const [id, act] of Object.entries({
      "new-game": newGame,
      hint: () => actions.advise(false),
      why: () => actions.advise(true),
      earlier: () => actions.step((this.#drawn?.step ?? 0) - 1),
      later: () => actions.step((this.#drawn?.step ?? 0) + 1),
      follow: actions.follow,
    })) {
      element(id).addEventListener("click", () => element(id).ariaDisabled === "true" || act());
    }
    copyOnClick(find(document, "#share", HTMLButtonElement), element("link"));
    setInterval(() => this.#drawClock(), 200);
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  draw(state) {
    const before = this.#drawn;
    this.#drawn = state;
    this.#board.draw(boardLooks(state));
    this.#board.element.ariaDisabled = String(Boolean(state.isSwitching));
    this.#view.say(statusText(state), state.past || state.next ? "" : state.game?.status);
    this.#drawControls(state);
    this.#drawClock();
    if (state.review !== before?.review) this.#drawReview(state);
    for (const button of element("guesses").querySelectorAll("button")) button.ariaPressed = String(button.value === String(state.past?.index));
    if (state.hint !== before?.hint || state.step !== before?.step || state.past !== before?.past) {
      this.#board.element.querySelector(".hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #drawControls({ deal, next, game, overlay, hint, steps = [], step, unsent }) {
    const { preset, no_guess, difficulty } = next ?? deal;
    this.#preset.value = preset ?? "";
    this.#noGuess.checked = Boolean(no_guess);
    this.#difficulty.value = difficulty ?? "";
    this.#difficulty.disabled = !no_guess;
    this.#overlay.checked = overlay;
    element("mines-left").textContent = game ? String(game.status === "won" ? 0 : game.mines - game.flags.length) : "–";
    element("link").textContent = game ? new URL(queryOf(deal), location.href).href : "";

    const canAsk = game?.status === "playing" && (hasBegun(game) || unsent.length > 0);
    // A disabled button would drop the focus, as when its own move ends the game.
    for (const [id, isOn] of Object.entries({ hint: canAsk, why: canAsk, follow: hint, earlier: steps[step - 1], later: steps[step + 1] })) {
      element(id).ariaDisabled = String(!isOn);
    }
  }

  /** @returns {void} */
  #drawClock() {
    const { game, receivedAt = 0 } = this.#drawn ?? {};
    const since = game?.status === "playing" && hasBegun(game) ? performance.now() - receivedAt : 0;
    const seconds = Math.floor(((game?.milliseconds ?? 0) + since) / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (element("clock").textContent !== text) element("clock").textContent = text;
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #drawReview(state) {
    const guesses = guessesOf(state);
    element("review").hidden = !state.review;
    element("summary").textContent = state.review ? reviewText(state.review, guesses.length) : "";
    element("guesses").replaceChildren(...guesses.map((guess) => {
      const button = withText("button", guessLabel(guess));
      button.value = String(guess.index);
      button.addEventListener("click", () => this.#actions.lookBack(button.ariaPressed === "true" ? undefined : guess.index));
      return button;
    }));
  }
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return find(document, `#${id}`, HTMLElement);
}
