/** @import { Look } from "./looks.js" */
/** @import { Format } from "./paste-formats.js" */
/** @import { View } from "./view.js" */
import { Board } from "./board.js";
import { find, withText } from "./dom.js";
import { detectFormat, readAnswers } from "./paste-formats.js";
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

/** A box for the text formats, whose answers are drawn as boards. */
export class Paste {
  #view;
  #input = find(document, "#input", HTMLTextAreaElement);
  #route = find(document, "#route", HTMLSelectElement);
  #download = find(document, "#download", HTMLAnchorElement);
  #saved = new Saved("sessionStorage", "paste", { text: "", route: "", isSent: false });

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    for (const [name, text] of Object.entries(samples)) {
      const button = find(document, "#samples", HTMLElement).appendChild(withText("button", name));
      button.addEventListener("click", () => {
        this.#saved.update({ text, route: "", isSent: true });
        this.show();
      });
    }
    const save = (isSent = false) => this.#saved.update({ text: this.#input.value, route: this.#route.value, isSent });
    view.panel.addEventListener("input", () => save());
    find(document, "#send", HTMLButtonElement).addEventListener("click", () => {
      save(true);
      this.show();
    });
  }

  /** @returns {void} */
  show() {
    const { text, route, isSent } = this.#saved.value;
    this.#input.value = text;
    this.#route.value = route;
    this.#view.stop("send");
    this.#view.stage.replaceChildren();
    this.#download.hidden = true;
    URL.revokeObjectURL(this.#download.href);
    if (!isSent || !text.trim()) return this.#view.say(text.trim() ? "Press Send for the answer." : "Paste an input into the box, or choose a sample.");

    const format = /** @type {Format} */ (route || detectFormat(text));
    const readAs = `${route ? "Sent" : "Detected"} as ${find(this.#route, `[value="${format}"]`, HTMLOptionElement).text}.`;
    this.#view.say(readAs);
    this.#view.run("send", async (client) => {
      const reply = await client.send(format, text);
      this.#download.href = URL.createObjectURL(new Blob([reply], { type: "text/plain" }));
      this.#download.download = /^[[{]/.test(reply) ? "answer.json" : "answer.txt";
      this.#download.hidden = false;
      const answers = reply.length <= longestDrawn ? readAnswers(format, text, reply) : undefined;
      if (!answers || answers.flat(2).length > mostCells) return this.#view.say(`${readAs} The answer is too large to draw, so download it.`);
      this.#view.say(format === "/analyze" ? `${readAs} Small numbers are the % chance of a mine.` : readAs);
      this.#view.stage.replaceChildren(...answers.map((answer, i) => drawAnswer(answer, answers.length > 1 ? `Case ${i + 1}` : "Answer")));
    });
  }
}

/**
 * @param {Look[][] | string} answer
 * @param {string} caption
 * @returns {HTMLElement}
 */
function drawAnswer(answer, caption) {
  const figure = document.createElement("figure");
  const board = new Board(caption);
  if (typeof answer !== "string") board.draw(answer);
  figure.append(withText("figcaption", caption), typeof answer === "string" ? withText("p", answer) : board.element);
  return figure;
}
