// Which route takes a pasted text, and how its answer is drawn. Only the service reads the text.

/** @import { Client, Schemas } from "./api.js" */
/** @import { Look } from "./looks.js" */
import { hasCode, Refusal } from "./api.js";
import { chanceLook, flagLook, letterLook, riskLook } from "./looks.js";

/** @typedef {"/reveal" | "/risk" | "/update-board" | "/analyze"} Format */
/** @typedef {Look[][] | string} Answer a board or a message */

/** @type {Format[]} */
const formats = ["/reveal", "/risk", "/update-board", "/analyze"];

/**
 * Sends a text to every route in turn.
 * @param {Client} client
 * @param {string} text
 * @returns {Promise<{format: Format, reply: string | Refusal}[]>} those that could read it
 */
export async function findReaders(client, text) {
  const readers = [];
  for (const format of formats) {
    try {
      readers.push({ format, reply: await client.quiet.send(format, text) });
    } catch (error) {
      if (hasCode(error, "malformed_body", "invalid_request")) continue;
      const wasRead = error instanceof Refusal && hasCode(error, "impossible_position", "too_complex");
      if (!wasRead) throw error;
      readers.push({ format, reply: error });
    }
  }
  return readers;
}

/**
 * @param {string} reply
 * @returns {boolean}
 */
export function isJSON(reply) {
  return /^[[{]/.test(reply);
}

/**
 * @param {Client} client
 * @param {Format} format
 * @param {string} text which the route has accepted
 * @param {string} reply
 * @returns {Promise<Answer[]>} one for each case
 */
export async function readAnswers(client, format, text, reply) {
  const json = isJSON(reply) ? JSON.parse(reply) : undefined;
  if (format === "/analyze") return [analysisLooks(await readPosition(client, text), json)];
  if (format === "/risk") {
    /** @type {number[][]} */
    const risks = json?.risk ?? reply.trim().split("\n").map((row) => row.split(" ").map(Number));
    const highest = Math.max(...risks.map((row) => Math.max(...row)));
    return [risks.map((row) => row.map((risk) => riskLook(risk, highest)))];
  }
  if (!json) return reply.trim().split("\n\n").map((answer) => (answer.includes(" ") ? answer : letterLooks(answer.split("\n"))));
  const looks = letterLooks(json.board ?? json);
  for (const [r, c] of json.flags ?? []) looks[r][c] = flagLook(Number(json.board[r][c] === "M"));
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
 * An analysis does not repeat the position, but the text form of /explain does. It covers no
 * flag with its marks except a wrong one, and the analysis lists those.
 * @param {Client} client
 * @param {string} text
 * @returns {Promise<string[][]>} the letter of each cell
 */
async function readPosition(client, text) {
  const [board] = (await client.quiet.send("/explain?format=text", text)).split("\n\n");
  const rows = board.split("\n").slice(1);
  return rows.map((row) => row.trim().split(/ +/).slice(1));
}

/**
 * @param {string[][]} position
 * @param {Schemas["Analysis"]} analysis
 * @returns {Look[][]}
 */
function analysisLooks(position, { probabilities, wrong_flags }) {
  const looks = position.map((row, r) => row.map((letter, c) => {
    if (letter === "F") return flagLook(probabilities[r][c]);
    return /[0-8X]/.test(letter) ? letterLook(letter) : chanceLook(probabilities[r][c]);
  }));
  for (const [r, c] of wrong_flags) looks[r][c] = flagLook(0);
  return looks;
}
