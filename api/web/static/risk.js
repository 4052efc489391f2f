/** @import { View } from "./view.js" */
import { Board } from "./board.js";
import { find } from "./dom.js";
import { riskLook } from "./looks.js";

/** A field on which to place mines, drawn as a heat map. */
export class Risk {
  #view;
  #board;
  #field = [
    "000000000", "001000000", "000000200", "000000000", "000110000", "020000000", "000000010", "000000000",
  ].map((row) => [...row].map(Number));

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#board = new Board("Risk map", ([r, c]) => {
      const type = Number(find(view.panel, "[name=mine-type]:checked", HTMLInputElement).value);
      this.#change((mine, row, col) => {
        if (row !== r || col !== c) return mine;
        return mine === type ? 0 : type;
      });
    });
    view.stage.append(this.#board.element);
    find(view.panel, "#clear", HTMLButtonElement).addEventListener("click", () => this.#change(() => 0));
    this.#change((mine) => mine);
  }

  /**
   * @param {(mine: number, row: number, col: number) => number} next what each cell becomes
   * @returns {void}
   */
  #change(next) {
    this.#view.enqueue(async () => {
      const field = this.#field.map((row, r) => row.map((mine, c) => next(mine, r, c)));
      const { risk, max } = await this.#view.client.post("/risk", { board: field.map((row) => row.join("")) });
      this.#field = field;
      this.#board.draw(risk.map((row, r) => row.map((hits, c) => riskLook(hits, max, field[r][c]))));
      this.#view.say(`The highest risk is ${max}.`);
    });
  }
}
