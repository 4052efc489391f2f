/** @import { Deal } from "./address.js" */
/** @import { Cell } from "./looks.js" */
/** @import { State } from "./play-state.js" */
/** @import { View } from "./view.js" */
import { queryOf } from "./address.js";
import { Board } from "./board.js";
import { copyOnClick, find, setText, withText } from "./dom.js";
import { boardLooks } from "./play-looks.js";
import { clockOf, guessesOf, hasBegun, isPlayable } from "./play-state.js";
import { keyOf } from "./play-steps.js";
import { figuresOf, guessLabel, reviewText, statusText } from "./play-words.js";

/**
 * What a player can ask for.
 * @typedef {object} Actions
 * @property {(cell: Cell, flags: boolean) => void} press
 * @property {(level: Deal) => void} newGame
 * @property {(isOn: boolean) => void} overlay
 * @property {(withSteps: boolean) => void} advise
 * @property {(step: number, way: number) => void} step
 * @property {() => void} follow
 * @property {(guess?: number) => void} lookBack
 * @property {() => void} playBack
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
      earlier: () => actions.step((this.#drawn?.step ?? 0) - 1, 0),
      later: () => actions.step((this.#drawn?.step ?? 0) + 1, 0),
      way: () => this.#nextWay(),
      follow: () => actions.follow(),
      "play-back": () => (this.#drawn?.past?.startedAt ? actions.lookBack() : actions.playBack()),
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
    this.#board.element.ariaDisabled = String(Boolean(state.isSwitching || state.isGone));
    this.#view.say(statusText(state), state.past || state.next ? "" : state.game?.status);
    this.#drawControls(state);
    this.#drawKey(state);
    this.#drawLink(state);
    this.#drawClock();
    if (state.review !== before?.review) this.#drawReview(state);
    for (const button of element("guesses").querySelectorAll("button")) button.ariaPressed = String(button.value === String(state.past?.guess));
    if (state.hint !== before?.hint || state.step !== before?.step || state.past?.guess !== before?.past?.guess) this.#scrollToMarks();
    if (state.past?.startedAt && !before?.past?.startedAt) element("clock").scrollIntoView({ block: "nearest" });
  }

  /**
   * Brings the marked cell into view, above the bar of messages.
   * @returns {void}
   */
  #scrollToMarks() {
    const marked = this.#board.element.querySelector(".hinted");
    if (!(marked instanceof HTMLElement)) return;
    marked.style.setProperty("--bar-height", `${find(this.#view.panel, ".bar", HTMLElement).offsetHeight}px`);
    marked.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @returns {void} */
  #nextWay() {
    if (!this.#drawn) return;
    const { steps, step, way } = this.#drawn;
    this.#actions.step(step, (way + 1) % (steps?.[step].ways?.length ?? 1));
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #drawKey({ steps, step, way }) {
    const shown = steps?.[step];
    setText(element("key"), shown ? keyOf(shown) : "");
    element("way").hidden = !shown?.ways;
    setText(element("way"), `Way ${way + 1} of ${shown?.ways?.length}: show the next`);
  }

  /**
   * The mines are dealt around the first click, so only a link with that click gives this board.
   * @param {State} state
   * @returns {void}
   */
  #drawLink({ game, deal }) {
    const canShare = game !== undefined && deal.click !== undefined;
    setText(element("link"), canShare ? new URL(queryOf(deal), location.href).href : "");
    element("share").hidden = !canShare;
    element("no-link").hidden = canShare || !game || hasBegun(game);
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #drawControls(state) {
    const { deal, next, game, past, overlay, hint, steps = [], step, unsent } = state;
    const { preset, no_guess, difficulty } = next ?? deal;
    this.#preset.value = preset ?? "";
    this.#noGuess.checked = Boolean(no_guess);
    this.#difficulty.value = difficulty ?? "";
    this.#difficulty.disabled = !no_guess;
    this.#overlay.checked = overlay;
    const flags = !past && game?.status === "won" ? game.mines : (past ?? game)?.flags.length;
    setText(element("mines-left"), game ? String(game.mines - (flags ?? 0)) : "–");
    setText(element("play-back"), past?.startedAt ? "Stop" : "Play back");

    const canAsk = game && isPlayable(state) && (hasBegun(game) || unsent.length > 0);
    // A disabled button would drop the focus, as when its own move ends the game.
    for (const [id, isOn] of Object.entries({ hint: canAsk, why: canAsk, follow: hint, earlier: steps[step - 1], later: steps[step + 1] })) {
      element(id).ariaDisabled = String(!isOn);
    }
  }

  /** @returns {void} */
  #drawClock() {
    const seconds = this.#drawn ? Math.floor(clockOf(this.#drawn) / 1000) : 0;
    setText(element("clock"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #drawReview(state) {
    const guesses = guessesOf(state);
    element("review").hidden = !state.review;
    element("summary").textContent = state.review ? reviewText(state.review, guesses.length) : "";
    element("figures").replaceChildren(...(state.review ? figuresOf(state.review) : []).map(({ name, value, meaning }) => {
      const figure = withText("span", `${name} `);
      figure.append(withText("b", value), withText("small", meaning));
      return figure;
    }));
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
