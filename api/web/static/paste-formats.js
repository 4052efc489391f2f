/** @import { Schemas } from "./api.js" */
/** @import { Look } from "./looks.js" */
import { chanceLook, flagged, letterLook, riskLook, wrongFlag } from "./looks.js";

/** @typedef {"/reveal" | "/risk" | "/update-board" | "/analyze"} Format */

const mineSize = /\d+ *[x×] *\d+ *[x×] *\d+/i;

/**
 * Only the service reads a format in full. The page needs just enough to tell them apart.
 * @param {string} input
 * @returns {string} with ASCII for full-width forms, and plain blanks and line ends
 */
function simplify(input) {
  return input.normalize("NFKC").replace(/[\r\u0085\u2028\u2029]/g, "\n").replace(/[^\S\n]|\u200b/g, " ")
    .replace(/[、。【】]/g, (sign) => ",.[]"["、。【】".indexOf(sign)]).trim();
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function isJSON(text) {
  return /^\{(?!\s*\{)/.test(text);
}

/**
 * Goes by the size of a .mine file, else by the letters of a matrix, else by those of the lines.
 * @param {string} input
 * @returns {Format}
 */
export function detectFormat(input) {
  const text = simplify(input);
  if (isJSON(text) ? /"mines"/.test(text) && !/"(click|moves)"/.test(text) : mineSize.test(text)) return "/analyze";
  const from = isJSON(text) ? text.slice(text.indexOf('"board"')) : text;
  const matrix = /[[{]\s*[[{"'“‘][^]*?["'”’\]}][\s,]*[\]}]/.exec(from.replace(/(#|\/\/).*/g, ""))?.[0];
  if (matrix && /o/i.test(matrix)) return "/reveal";
  if (matrix) return /[a-z]/i.test(matrix) ? "/update-board" : "/risk";
  const lines = text.replace(/[",;]/g, " ");
  return !/^ *[xo][xo ]*$/im.test(lines) && /\d +\d/.test(lines) ? "/risk" : "/reveal";
}

/**
 * @param {Format} format
 * @param {string} input which the service has accepted
 * @param {string} reply
 * @returns {(Look[][] | string)[]} a board or a message for each case
 */
export function readAnswers(format, input, reply) {
  const json = /^[[{]/.test(reply) ? JSON.parse(reply) : undefined;
  if (format === "/analyze") return [analysisLooks(simplify(input), json)];
  if (format === "/risk") {
    /** @type {number[][]} */
    const risks = json?.risk ?? reply.trim().split("\n").map((row) => row.split(" ").map(Number));
    const highest = Math.max(...risks.map((row) => Math.max(...row)));
    return [risks.map((row) => row.map((risk) => riskLook(risk, highest)))];
  }
  if (!json) return reply.trim().split("\n\n").map((answer) => (answer.includes(" ") ? answer : letterLooks(answer.split("\n"))));
  const looks = letterLooks(json.board ?? json);
  for (const [r, c] of json.flags ?? []) looks[r][c] = json.board[r][c] === "M" ? flagged : wrongFlag;
  return [json.message ?? looks];
}

/**
 * @param {(string | string[])[]} rows
 * @returns {Look[][]}
 */
function letterLooks(rows) {
  return rows.map((row) => [...row].map(letterLook));
}

/**
 * @param {string} text
 * @param {Schemas["Analysis"]} analysis
 * @returns {Look[][]}
 */
function analysisLooks(text, { probabilities, wrong_flags }) {
  /** @type {Schemas["Position"]} */
  const { board, flags } = isJSON(text) ? JSON.parse(text) : { board: mineRows(text, probabilities.length, probabilities[0].length) };
  const looks = board.map((row, r) => [...String(row).replace(/[ ,]/g, "").toUpperCase()].map((letter, c) => {
    if (letter === "F") return flagged;
    return /[0-8BX]/.test(letter) ? letterLook(letter) : chanceLook(probabilities[r][c]);
  }));
  for (const [r, c] of flags ?? []) looks[Number(r)][Number(c)] = flagged;
  for (const [r, c] of wrong_flags) looks[r][c] = wrongFlag;
  return looks;
}

/**
 * @param {string} text a .mine file
 * @param {number} rows
 * @param {number} cols
 * @returns {string[]}
 */
function mineRows(text, rows, cols) {
  const lines = text.split("\n").map((line) => line.replace(/[ ,;"“”]/g, "")).filter(Boolean);
  const isRow = (line = "") => line.length === cols && /^[0-8.?#EMHFBX]+$/i.test(line);
  const header = lines.findIndex((line, i) => mineSize.test(line) && isRow(lines[i + 1]));
  return lines.slice(header + 1, header + 1 + rows);
}
