/**
 * How a cell is drawn. Its text or icon says all that its colour does.
 * @typedef {object} Look
 * @property {string} text
 * @property {string} label for screen readers
 * @property {string} classes
 * @property {number} [heat] how strongly it is tinted, from 0 to 1
 * @property {string} [badge] a small number in its corner
 */
/** @typedef {number[]} Cell a row and a column */

/** @type {Look} */
export const shut = { text: "", label: "hidden", classes: "shut" };

/**
 * @param {Cell} cell
 * @returns {(other: Cell) => boolean}
 */
export function isAt([row, col]) {
  return ([r, c]) => r === row && c === col;
}

/**
 * Adds a class, and its meaning in words, to the looks of some cells.
 * @param {Look[][]} looks
 * @param {Cell[]} cells
 * @param {string} name
 * @param {string} meaning
 * @returns {void}
 */
export function mark(looks, cells, name, meaning) {
  for (const [r, c] of cells) looks[r][c] = { ...looks[r][c], label: `${looks[r][c].label}, ${meaning}`, classes: `${looks[r][c].classes} ${name}` };
}

/**
 * @param {string} letter a cell as any route writes it
 * @returns {Look}
 */
export function letterLook(letter) {
  if (letter === "M") return { text: "", label: "mine", classes: "shut mine" };
  if (letter === "X") return { text: "", label: "exploded mine", classes: "mine exploded" };
  if (letter === "B" || letter === "0") return { text: "", label: "blank", classes: "" };
  if (/^[1-8]$/.test(letter)) return { text: letter, label: letter, classes: `n${letter}` };
  return shut;
}

/**
 * Never rounds a doubt to 0 or 100.
 * @param {number} probability
 * @returns {string}
 */
export function percent(probability) {
  const rounded = Math.round(100 * probability);
  if (rounded === 0 && probability > 0) return "<1";
  if (rounded === 100 && probability < 1) return ">99";
  return String(rounded);
}

/**
 * @param {number} probability of a mine in a hidden cell
 * @returns {Look}
 */
export function chanceLook(probability) {
  if (probability === 0) return { text: "✓", label: "hidden, safe", classes: "shut safe", heat: 1 };
  const text = percent(probability);
  return { text, label: `hidden, ${text}% chance of a mine`, classes: "shut chance", heat: probability ** 1.6 };
}

/**
 * @param {number} [probability] of a mine under the flag, if that is shown
 * @returns {Look}
 */
export function flagLook(probability = 1) {
  if (probability === 1) return { text: "", label: "flagged", classes: "shut flag" };
  if (probability === 0) return { text: "✕", label: "wrong flag, on a safe cell", classes: "shut flag wrong" };
  const chance = chanceLook(probability);
  return { ...chance, label: `flagged, ${chance.text}% chance of a mine`, classes: `${chance.classes} flag` };
}

/**
 * @param {number | undefined} risk
 * @param {number} highest
 * @param {number} [mineType]
 * @returns {Look}
 */
export function riskLook(risk, highest, mineType = 0) {
  const label = `risk ${risk ?? "unknown"}`;
  return {
    text: risk ? String(risk) : "",
    label: mineType ? `${label}, type ${mineType} mine` : label,
    classes: mineType ? `risk placed type${mineType}` : "risk",
    heat: (risk ?? 0) / Math.max(highest, 2),
  };
}
