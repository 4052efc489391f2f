/** @import { Schemas } from "./api.js" */
/** @import { Look } from "./looks.js" */
/** @import { View } from "./view.js" */
/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["GenerateRequest"]["preset"]} Preset */
import { Board } from "./board.js";
import { find } from "./dom.js";
import { chanceLook, flagged, letterLook, percent, shut } from "./looks.js";

/** A whole game. The page keeps the last reply and sends it back with each move. */
export class Play {
  #view;
  #board;
  #preset = find(document, "#preset", HTMLSelectElement);
  #noGuess = find(document, "#no-guess", HTMLInputElement);
  #overlay = find(document, "#overlay", HTMLInputElement);
  #hintButton = find(document, "#hint", HTMLButtonElement);
  #followButton = find(document, "#follow", HTMLButtonElement);

  /** @type {Schemas["Game"]} */
  #game = { status: "playing", opened: 0, mines: 0, flags: [], board: [] };
  /** @type {Schemas["GenerateRequest"] | undefined} what the first click will ask for, until it has */
  #undealt;
  /** @type {Schemas["Hint"] | undefined} */
  #hint;
  /** @type {number[][] | undefined} */
  #chances;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const flagMode = find(document, "#flag-mode", HTMLInputElement);
    /** @type {(cell: Cell) => void} */
    const mark = (cell) => view.enqueue(() => this.#toggleFlag(cell));
    this.#board = new Board("Minesweeper board", (cell) => {
      const flagging = flagMode.checked;
      view.enqueue(() => this.#press(cell, flagging));
    }, mark);
    view.stage.append(this.#board.element);

    const newGame = () => view.enqueue(() => this.#newGame());
    find(document, "#new-game", HTMLButtonElement).addEventListener("click", newGame);
    this.#preset.addEventListener("change", newGame);
    this.#noGuess.addEventListener("change", newGame);
    this.#overlay.addEventListener("change", () => view.enqueue(() => this.#refresh()));
    this.#hintButton.addEventListener("click", () => view.enqueue(() => this.#askForHint()));
    this.#followButton.addEventListener("click", () => view.enqueue(() => this.#followHint()));
    view.enqueue(() => this.#openLink(new URLSearchParams(location.search)));
  }

  /**
   * @param {URLSearchParams} link
   * @returns {Promise<void>}
   */
  async #openLink(link) {
    this.#preset.value = link.get("preset") ?? "";
    this.#preset.value ||= "beginner";
    this.#noGuess.checked = link.get("no_guess") === "true";
    await this.#newGame();
    // If the link is bad, its error shows above a new game that works.
    const preset = /** @type {Preset} */ (link.get("preset") ?? this.#preset.value);
    const shared = { ...this.#undealt, preset, seed: link.get("seed") };
    const click = link.get("click");
    if (click) await this.#deal(shared, click.split(",").map(Number));
    else if (shared.seed) this.#undealt = { ...this.#undealt, seed: shared.seed };
  }

  /** @returns {Promise<void>} */
  async #newGame() {
    const preset = /** @type {Preset} */ (this.#preset.value);
    // This board only stands in for the one that is dealt around the first click.
    const standIn = await this.#view.client.post("/generate", { preset });
    this.#undealt = { preset, no_guess: this.#noGuess.checked };
    history.replaceState(null, "", location.pathname);
    await this.#show(standIn);
  }

  /**
   * @param {Schemas["GenerateRequest"]} request
   * @param {Cell} click
   * @returns {Promise<void>}
   */
  async #deal(request, click) {
    const earlyFlags = this.#game.flags;
    const game = await this.#view.client.post("/generate", { ...request, click });
    this.#undealt = undefined;
    const link = new URLSearchParams({ preset: String(request.preset), seed: game.seed, click: click.join() });
    if (request.no_guess) link.set("no_guess", "true");
    history.replaceState(null, "", `?${link}`);
    await this.#show(game);
    if (earlyFlags.length > 0) await this.#move(earlyFlags.map((cell) => ({ action: "flag", cell })));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flagging
   * @returns {Promise<void>}
   */
  async #press(cell, flagging) {
    if (!this.#isShut(cell)) await this.#move([{ action: "chord", cell }]);
    else if (flagging) await this.#toggleFlag(cell);
    else if (this.#undealt && !includes(this.#game.flags, cell)) await this.#deal(this.#undealt, cell);
    else await this.#move([{ action: "open", cell }]);
  }

  /**
   * @param {Cell} cell
   * @returns {Promise<void>}
   */
  #toggleFlag(cell) {
    return this.#move([{ action: includes(this.#game.flags, cell) ? "unflag" : "flag", cell }]);
  }

  /**
   * @param {Schemas["Move"][]} moves
   * @returns {Promise<void>}
   */
  async #move(moves) {
    if (this.#game.status !== "playing") return;
    await this.#show(await this.#view.client.post("/update-board", { ...this.#saved(), moves }));
  }

  /** @returns {Promise<void>} */
  async #askForHint() {
    this.#hint = await this.#view.client.post("/hint", { ...this.#saved(), mines: this.#game.mines });
    this.#draw();
  }

  /** @returns {Promise<void>} */
  async #followHint() {
    const moves = this.#hint?.moves ?? [];
    if (!this.#undealt) return this.#move(moves);
    for (const { action, cell } of moves) await this.#press(cell, action === "unflag");
  }

  /** @returns {{board: string[], flags: Cell[]}} the game as the routes take it */
  #saved() {
    return { board: this.#game.board.map((row) => row.join("")), flags: this.#game.flags };
  }

  /**
   * @param {Schemas["Game"]} game
   * @returns {Promise<void>}
   */
  #show(game) {
    this.#game = game;
    this.#hint = undefined;
    return this.#refresh();
  }

  /** @returns {Promise<void>} */
  async #refresh() {
    this.#chances = undefined;
    try {
      if (this.#overlay.checked && this.#game.status === "playing") {
        const analysis = await this.#view.client.post("/analyze", { ...this.#saved(), mines: this.#game.mines });
        this.#chances = analysis.probabilities;
      }
    } finally {
      this.#draw();
    }
  }

  /** @returns {void} */
  #draw() {
    const { status, board } = this.#game;
    const hinted = this.#hint?.moves.filter((move) => move.action === "open").map((move) => move.cell) ?? [];
    this.#board.draw(board.map((row, r) => row.map((_, c) => {
      const look = this.#lookOf([r, c]);
      if (!includes(hinted, [r, c])) return look;
      return { ...look, label: `${look.label}, hinted`, classes: `${look.classes} hinted` };
    })));
    this.#hintButton.disabled = status !== "playing";
    if (hinted.length === 0 && document.activeElement === this.#followButton) this.#hintButton.focus();
    this.#followButton.disabled = hinted.length === 0;
    this.#view.say(this.#summary(hinted.length), status);
  }

  /**
   * @param {Cell} cell
   * @returns {Look}
   */
  #lookOf(cell) {
    const [r, c] = cell;
    const { status, board, flags } = this.#game;
    if (!this.#isShut(cell) || (status !== "playing" && board[r][c] === "M")) return letterLook(board[r][c]);
    if (includes(flags, cell)) return flagged;
    return this.#chances ? chanceLook(this.#chances[r][c]) : shut;
  }

  /**
   * @param {Cell} cell
   * @returns {boolean}
   */
  #isShut([r, c]) {
    return "EM".includes(this.#game.board[r][c]);
  }

  /**
   * @param {number} hinted how many cells the hint opens
   * @returns {string}
   */
  #summary(hinted) {
    const { status, mines, flags } = this.#game;
    if (status === "won") return "You won! Every safe cell is open.";
    if (status === "lost") return "You lost: that was a mine.";
    if (this.#undealt) return `${mines} mines. Open any cell: the first is always safe.`;
    if (this.#hint?.probability) return `No cell is certain. The outlined guess has a ${percent(this.#hint.probability)}% risk.`;
    if (hinted > 0) return hinted === 1 ? "The outlined cell is safe." : `The ${hinted} outlined cells are safe.`;
    return `${mines} mines, ${flags.length} flagged.${this.#chances ? " Small numbers are the % chance of a mine." : ""}`;
  }
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 * @returns {boolean}
 */
function includes(cells, [row, col]) {
  return cells.some(([r, c]) => r === row && c === col);
}
