/** @import { Schemas } from "./api.js" */
/** @import { View } from "./view.js" */
import { Board } from "./board.js";
import { find } from "./dom.js";
import { riskLook } from "./looks.js";
import { Saved } from "./saved.js";

const sample = ["000000000", "001000000", "000000200", "000000000", "000110000", "020000000", "000000010", "000000000"];

/** A field on which to place mines, drawn as a heat map. */
export class Risk {
  #view;
  #board;
  #saved = new Saved("sessionStorage", "risk", { field: sample, type: "1" });
  /** @type {Schemas["RiskMap"] | undefined} the latest answer, unless a request has failed since */
  #answer;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#board = new Board("Risk map", ([r, c]) => {
      const { field, type } = this.#saved.value;
      this.#change(field.with(r, [...field[r]].with(c, field[r][c] === type ? "0" : type).join("")));
    });
    view.stage.append(this.#board.element);
    find(view.panel, "#clear", HTMLButtonElement).addEventListener("click", () => this.#change(sample.map((row) => "0".repeat(row.length))));
    view.panel.addEventListener("change", () => this.#saved.update({ type: find(view.panel, "[name=mine-type]:checked", HTMLInputElement).value }));
  }

  /** @returns {void} */
  show() {
    this.#change(this.#saved.value.field);
  }

  /**
   * @param {string[]} field
   * @returns {Promise<void>}
   */
  async #change(field) {
    this.#saved.update({ field });
    this.#draw();
    let answer;
    await this.#view.run("risk", async (client) => void (answer = await client.post("/risk", { board: field })), () => this.show());
    if (this.#view.isRunning("risk")) return;
    this.#answer = answer;
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    const { field, type } = this.#saved.value;
    const answer = this.#answer;
    find(this.#view.panel, `[name=mine-type][value="${type}"]`, HTMLInputElement).checked = true;
    this.#board.draw(field.map((row, r) => [...row].map((mine, c) => riskLook(answer?.risk[r][c], answer?.max ?? 0, Number(mine)))));
    this.#view.say(answer ? `The highest risk is ${answer.max}.` : "");
  }
}
