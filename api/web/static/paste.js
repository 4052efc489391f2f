/** @import { Route, Schemas } from "./api.js" */
/** @import { Look } from "./looks.js" */
/** @import { View } from "./view.js" */
import { Board } from "./board.js";
import { find, withText } from "./dom.js";
import { chanceLook, letterLook, riskLook, shut } from "./looks.js";

const field = "5\nOOOOO\nOXXXO\nOOOOO\nOXXXO\nOOOOO\n";
const samples = {
  "HDU 3316": `${field}1 1\n${field}0 0\n`,
  "ZeroJudge k554": "4 6\n0 0 0 1 0 0\n0 0 2 0 0 0\n0 0 0 0 0 1\n0 0 2 0 0 0\n",
  "LeetCode 529":
    'Input: board = [["E","E","E","E","E"],["E","E","M","E","E"],["E","E","E","E","E"],["E","E","E","E","E"]], click = [3,0]',
  ".mine file": "8x5x8\n001HHHHH\n002HHHHH\n112HH3HH\nHHHHHHHH\nHHHHHHHH\n",
};

/** More cells than this would freeze the page. */
const mostCells = 20_000;

/** Sends pasted text as it is, and draws the answer. */
export class Paste {
  #view;
  #input = find(document, "#input", HTMLTextAreaElement);
  #route = find(document, "#route", HTMLSelectElement);

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    for (const [name, text] of Object.entries(samples)) {
      find(view.panel, "#samples", HTMLElement).appendChild(withText("button", name)).addEventListener("click", () => {
        this.#input.value = text;
        this.#route.value = "";
        this.#send();
      });
    }
    find(view.panel, "#send", HTMLButtonElement).addEventListener("click", () => this.#send());
  }

  /** @returns {void} */
  #send() {
    const text = this.#input.value;
    const route = /** @type {Route} */ (this.#route.value || detectRoute(text));
    this.#view.enqueue(async () => {
      this.#view.stage.replaceChildren();
      this.#view.say("");
      const answers = readAnswers(route, text, await this.#view.client.send(route, text));
      if (answers.flat(2).length > mostCells) {
        this.#view.say("The answer is too large to draw. The command below fetches it.");
        return;
      }
      this.#view.say(route === "/analyze" ? "The % chance of a mine in each hidden cell:" : `The answer of ${route}:`);
      this.#view.stage.replaceChildren(...answers.map(drawAnswer));
    });
  }
}

/**
 * @param {string} text
 * @returns {Route}
 */
function detectRoute(text) {
  if (/^\s*\d+\s*x\s*\d+\s*x|"mines"/i.test(text)) return "/analyze";
  if (/^\s*\d+[^\S\n]*[ \t,;\u00a0\u3000][^\S\n]*\d/.test(text)) return "/risk";
  if (!text.trimStart().startsWith("{")) return text.includes("[") ? "/update-board" : "/reveal";
  if (!/"(click|moves)"/.test(text)) return "/risk";
  return /"[ox]*o[ox]*"/i.test(text) ? "/reveal" : "/update-board";
}

/**
 * @param {Route} route
 * @param {string} input
 * @param {string} reply
 * @returns {(Look[][] | string)[]} a board or a message for each case
 */
function readAnswers(route, input, reply) {
  const json = /^[[{]/.test(reply) ? JSON.parse(reply) : undefined;
  if (route === "/analyze") return [analysisLooks(input, json)];
  if (route === "/risk") {
    /** @type {number[][]} */
    const risks = json?.risk ?? reply.trim().split("\n").map((row) => row.split(" ").map(Number));
    const highest = Math.max(...risks.map((row) => Math.max(...row)));
    return [risks.map((row) => row.map((risk) => riskLook(risk, highest)))];
  }
  if (json) return [json.message ?? letterLooks(json.board ?? json)];
  return reply.trim().split("\n\n").map((answer) => (answer.includes(" ") ? answer : letterLooks(answer.split("\n"))));
}

/**
 * @param {(string | (string | number)[])[]} rows
 * @returns {Look[][]}
 */
function letterLooks(rows) {
  return rows.map((row) => [...row].map((letter) => letterLook(String(letter).toUpperCase())));
}

/**
 * @param {string} input a position that the service has accepted
 * @param {Schemas["Analysis"]} analysis
 * @returns {Look[][]}
 */
function analysisLooks(input, { probabilities }) {
  const rows = input.trimStart().startsWith("{")
    ? JSON.parse(input.trim()).board
    : input.split(/[\n\u0085\u2028\u2029]/).map((line) => line.replace(/[^\w.?]/g, "")).filter(Boolean).slice(1);
  return letterLooks(rows).map((row, r) => row.map((look, c) => (
    look.classes.includes(shut.classes) ? chanceLook(probabilities[r][c]) : look
  )));
}

/**
 * @param {Look[][] | string} answer
 * @returns {HTMLElement}
 */
function drawAnswer(answer) {
  if (typeof answer === "string") return withText("p", answer);
  const board = new Board("Answer");
  board.draw(answer);
  return board.element;
}
