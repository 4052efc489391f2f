/** @import { Client } from "./api.js" */
/** @import { Answer, Format } from "./paste-formats.js" */
/** @import { View } from "./view.js" */
import { Notice } from "./api.js";
import { Board } from "./board.js";
import { find, withText } from "./dom.js";
import { findReaders, isJSON, readAnswers } from "./paste-formats.js";
import { Saved } from "./saved.js";

const field = "5\nOOOOO\nOXXXO\nOOOOO\nOXXXO\nOOOOO\n";
const samples = {
  "HDU 3316": `${field}1 1\n${field}0 0\n`,
  "ZeroJudge k554": "4 6\n0 0 0 1 0 0\n0 0 2 0 0 0\n0 0 0 0 0 1\n0 0 2 0 0 0\n",
  "LeetCode 529":
    'Input: board = [["E","E","E","E","E"],["E","E","M","E","E"],["E","E","E","E","E"],["E","E","E","E","E"]], click = [3,0]',
  ".mine file": "8x5x8\n001HHHHH\n002HHHHH\n112HH3HH\nHHHHHHHH\nHHHHHHHH\n",
};

/** More cells would freeze the page. */
const mostCells = 10_000;
/** No cell takes over 24 characters, so a longer reply need not even be read. */
const longestDrawn = 24 * mostCells;

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} route that the user chose, or nothing
 * @property {boolean} isSent
 */

/** A box for the text formats. All that is below the box comes from its text, and goes when that changes. */
export class Paste {
  #view;
  #input = find(document, "#input", HTMLTextAreaElement);
  #route = find(document, "#route", HTMLSelectElement);
  #download = find(document, "#download", HTMLAnchorElement);
  #undo = find(document, "#undo", HTMLButtonElement);
  /** @type {Saved<Draft & {replaced: Draft[]}>} with the user's texts that samples have replaced */
  #saved = new Saved("sessionStorage", "paste", { text: "", route: "", isSent: false, replaced: /** @type {Draft[]} */ ([]) });

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    for (const [name, text] of Object.entries(samples)) {
      const button = withText("button", name);
      button.addEventListener("click", () => this.#useSample(text));
      this.#undo.before(button);
    }
    this.#undo.addEventListener("click", () => {
      const { replaced } = this.#saved.value;
      this.#change({ ...replaced.at(-1), replaced: replaced.slice(0, -1) });
      this.#input.focus();
    });
    this.#input.addEventListener("input", () => this.#change({ text: this.#input.value, isSent: false }));
    this.#route.addEventListener("change", () => this.#change({ route: this.#route.value }));
    find(document, "#send", HTMLButtonElement).addEventListener("click", () => this.#change({ text: this.#input.value, isSent: true }));
  }

  /**
   * @param {string} sample
   * @returns {void}
   */
  #useSample(sample) {
    const { replaced, ...draft } = this.#saved.value;
    const isOwn = draft.text.trim() !== "" && !Object.values(samples).includes(draft.text);
    this.#change({ text: sample, route: "", isSent: true, replaced: isOwn ? [...replaced, draft] : replaced });
  }

  /**
   * @param {Partial<Draft & {replaced: Draft[]}>} change
   * @returns {void}
   */
  #change(change) {
    this.#saved.update(change);
    this.show();
  }

  /** @returns {void} */
  show() {
    const { text, route, isSent, replaced } = this.#saved.value;
    // Setting the same text would move the caret, and lay a long text out again.
    if (this.#input.value !== text) this.#input.value = text;
    this.#route.value = route;
    this.#undo.hidden = replaced.length === 0;
    this.#clearAnswer();
    if (!text.trim()) this.#view.say("Paste an input into the box, or choose a sample.");
    else if (!isSent) this.#view.say("Press Send for the answer.");
    else this.#view.run("send", (client) => this.#answer(client, text, route), () => this.show());
  }

  /** @returns {void} */
  #clearAnswer() {
    this.#view.stop("send");
    this.#view.say("");
    this.#view.showCommand("");
    this.#view.stage.replaceChildren();
    this.#download.hidden = true;
    URL.revokeObjectURL(this.#download.href);
  }

  /**
   * @param {Client} client
   * @param {string} text
   * @param {string} route
   * @returns {Promise<void>}
   */
  async #answer(client, text, route) {
    if (route) {
      const format = /** @type {Format} */ (route);
      const readAs = `Sent as ${this.#nameOf(format)}.`;
      this.#view.say(readAs);
      return this.#draw(client, format, text, await client.send(format, text), readAs);
    }
    const [reader, ...others] = await findReaders(client, text);
    if (!reader) throw new Notice("None of the four formats accepts this text. Choose the one that you meant from the list, to see what is wrong.");
    const alsoFits = others.map(({ format }) => ` It also fits ${this.#nameOf(format)}.`).join("");
    const readAs = `Accepted as ${this.#nameOf(reader.format)}.${alsoFits}`;
    this.#view.say(readAs);
    client.show(reader.format, text);
    if (typeof reader.reply !== "string") throw reader.reply;
    return this.#draw(client, reader.format, text, reader.reply, readAs);
  }

  /**
   * @param {Client} client
   * @param {Format} format
   * @param {string} text
   * @param {string} reply
   * @param {string} readAs
   * @returns {Promise<void>}
   */
  async #draw(client, format, text, reply, readAs) {
    this.#download.href = URL.createObjectURL(new Blob([reply], { type: "text/plain" }));
    this.#download.download = isJSON(reply) ? "answer.json" : "answer.txt";
    this.#download.hidden = false;
    const answers = reply.length <= longestDrawn ? await readAnswers(client, format, text, reply) : undefined;
    if (!answers || answers.flat(2).length > mostCells) {
      return this.#view.say(`${readAs} The answer is too large to draw, so download it.`);
    }
    if (format === "/analyze") this.#view.say(`${readAs} Small numbers are the % chance of a mine. ${JSON.parse(reply).warning ?? ""}`);
    this.#view.stage.replaceChildren(...answers.map((answer, i) => figureOf(answer, answers.length > 1 ? `Case ${i + 1}` : "Answer")));
  }

  /**
   * @param {Format} format
   * @returns {string}
   */
  #nameOf(format) {
    return find(this.#route, `[value="${format}"]`, HTMLOptionElement).text;
  }
}

/**
 * @param {Answer} answer
 * @param {string} caption
 * @returns {HTMLElement}
 */
function figureOf(answer, caption) {
  const figure = document.createElement("figure");
  const board = new Board(caption);
  if (typeof answer !== "string") board.draw(answer);
  figure.append(withText("figcaption", caption), typeof answer === "string" ? withText("p", answer) : board.element);
  return figure;
}
