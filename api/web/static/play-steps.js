// How the steps of an explanation are shown.

/** @import { Schemas } from "./api.js" */
/** @import { Look } from "./looks.js" */
/** @typedef {Schemas["Step"]} Step */
import { chanceLook, letterLook, mark } from "./looks.js";

/** @returns {number} about as many characters as leave most of the screen to the board */
function longestText() {
  const onAPhone = 450;
  return innerWidth < 900 ? onAPhone : 1.5 * onAPhone;
}

/**
 * @param {Step[]} steps
 * @returns {Step[]} as they are shown, one at a time
 */
export function stepsToShow(steps) {
  return foldRoutine(steps).flatMap(splitLong);
}

/**
 * @param {Step} step
 * @returns {Step[]} copies that share its sentences evenly, if it has too many for one screen
 */
function splitLong(step) {
  const share = step.text.length / Math.ceil(step.text.length / longestText());
  const texts = [""];
  for (const sentence of step.text.split(/(?<=\. )/)) {
    if (texts[texts.length - 1].length >= share) texts.push("");
    texts[texts.length - 1] += sentence;
  }
  return texts.map((text, i) => ({ ...step, text: i < texts.length - 1 ? `${text}(Press › to read on.)` : text }));
}

/**
 * @param {Step[]} steps
 * @returns {Step[]} with the routine ones as a single first step
 */
function foldRoutine(steps) {
  const routine = steps.filter((step) => step.routine);
  if (routine.length < 2) return steps;
  const safe = routine.flatMap((step) => step.safe_cells);
  const mines = routine.flatMap((step) => step.mine_cells);
  const what = [count(mines.length, "mine"), count(safe.length, "safe cell")].filter(Boolean).join(" and ");
  const comeFirst = steps.slice(0, routine.length).every((step) => step.routine);
  const text = `First mark the ${what} that single numbers show${comeFirst ? "" : ", some of them only after a later step"}.`;
  return [{ ...routine[0], numbers: [], safe_cells: safe, mine_cells: mines, text }, ...steps.filter((step) => !step.routine)];
}

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string} nothing for 0
 */
function count(number, noun) {
  if (number === 0) return "";
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Shows all that some steps settle, and the argument of the last.
 * @param {Look[][]} looks
 * @param {Step[]} steps
 * @param {number} way which of the last step's ways to show
 * @returns {void}
 */
export function markSteps(looks, steps, way) {
  for (const { safe_cells, mine_cells } of steps) {
    for (const [r, c] of safe_cells) looks[r][c] = chanceLook(0);
    for (const [r, c] of mine_cells) looks[r][c] = letterLook("M");
  }
  const { numbers, safe_cells, mine_cells, shared_cells = [], links = [], ways = [] } = steps[steps.length - 1];
  const settled = [...safe_cells, ...mine_cells];
  for (const [r, c] of ways[way] ?? []) looks[r][c] = supposed("M", `a mine in way ${way + 1}`);
  markLinks(looks, links);
  mark(looks, shared_cells, "shared", "shared by this step's numbers");
  mark(looks, numbers, "clue", "used by this step");
  mark(looks, settled, "hinted", "settled by this step");
}

/**
 * Numbers each link's number, and the cells that it would force.
 * @param {Look[][]} looks
 * @param {Schemas["Link"][]} links
 * @returns {void}
 */
function markLinks(looks, links) {
  for (const [index, { number, safe_cells, mine_cells }] of links.entries()) {
    const badge = String(index + 1);
    for (const [r, c] of safe_cells) looks[r][c] = { ...supposed("E", `would be safe by link ${badge}`), badge };
    for (const [r, c] of mine_cells) looks[r][c] = { ...supposed("M", `would be a mine by link ${badge}`), badge };
    const [r, c] = number;
    looks[r][c] = { ...looks[r][c], badge };
    if (index < links.length - 1) mark(looks, [number], "link", `link ${badge}`);
    else mark(looks, [number], "broken", "could not be met");
  }
}

/**
 * @param {"M" | "E"} letter
 * @param {string} meaning
 * @returns {Look}
 */
function supposed(letter, meaning) {
  const isMine = letter === "M";
  return { text: isMine ? "" : "✓", label: `hidden, ${meaning}`, classes: isMine ? "shut mine supposed" : "shut supposed" };
}

/**
 * @param {Step} step
 * @returns {string} what its marks on the board mean
 */
export function keyOf({ shared_cells, links, ways }) {
  if (shared_cells) return "Striped cells are shared.";
  if (links) return "Purple cells would follow, in the order of the small numbers. The red number could not be met.";
  if (ways) return "Purple mines are one way to meet the numbers.";
  return "";
}
