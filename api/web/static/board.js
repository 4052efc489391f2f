/** @import { Look } from "./looks.js" */
/** @typedef {(cell: [number, number]) => void} CellHandler */
import { withText } from "./dom.js";

/** Just under the time after which phones act on a long press themselves. */
const longPressMilliseconds = 400;

/** A grid of cells that works by mouse, touch and keyboard. */
export class Board {
  element = document.createElement("div");
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Look[][]} what the cells show */
  #looks = [];
  /** @type {{timer: number, hasMarked: boolean} | undefined} the latest press, if it was a touch */
  #touch;

  /**
   * @param {string} label
   * @param {CellHandler} [onPress] for a click, Enter or Space
   * @param {CellHandler} [onMark] for a right-click, a long press or F
   */
  constructor(label, onPress, onMark) {
    const grid = this.element;
    grid.role = "grid";
    grid.ariaLabel = label;
    grid.ariaReadOnly = String(!onPress);
    this.#listenToPointers(onPress, onMark);
    grid.addEventListener("focusin", (event) => {
      grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      if (event.target instanceof HTMLElement) event.target.tabIndex = 0;
    });
    grid.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // A key that is held down would toggle its cell over and over.
      const once = (/** @type {CellHandler | undefined} */ handler) => (event.repeat && handler ? () => {} : handler);
      if (event.key === "Enter" || event.key === " ") this.#handle(event, once(onPress));
      else if (event.key.toLowerCase() === "f") this.#handle(event, once(onMark));
      else this.#handle(event, this.#moveFor(event.key));
    });
  }

  /**
   * After a long press, some browsers send contextmenu, some a click and some nothing.
   * So a timer marks the cell, and whatever comes second is ignored.
   * @param {CellHandler} [onPress]
   * @param {CellHandler} [onMark]
   * @returns {void}
   */
  #listenToPointers(onPress, onMark) {
    const grid = this.element;
    /** @type {(event: Event) => void} */
    const markOnce = (event) => {
      if (this.#touch?.hasMarked) return event.preventDefault();
      if (this.#touch) this.#touch.hasMarked = true;
      this.#handle(event, onMark);
    };
    grid.addEventListener("pointerdown", (event) => {
      clearTimeout(this.#touch?.timer);
      const isTouch = onMark && event.pointerType !== "mouse";
      this.#touch = isTouch ? { timer: setTimeout(markOnce, longPressMilliseconds, event), hasMarked: false } : undefined;
    });
    // A touch that starts to scroll is cancelled.
    for (const end of ["pointerup", "pointercancel"]) grid.addEventListener(end, () => clearTimeout(this.#touch?.timer));
    grid.addEventListener("contextmenu", markOnce);
    grid.addEventListener("click", (event) => {
      if (!this.#touch?.hasMarked) this.#handle(event, onPress);
      this.#touch = undefined;
    });
  }

  /**
   * Updates the cells in place, so that the focus stays where it is.
   * @param {Look[][]} looks
   * @returns {void}
   */
  draw(looks) {
    if (looks.length !== this.#cells.length || looks[0]?.length !== this.#cells[0]?.length) {
      this.#build(looks.length, looks[0]?.length ?? 0);
    }
    looks.forEach((row, r) => row.forEach((look, c) => {
      const before = this.#looks[r]?.[c];
      if (look.label === before?.label && look.classes === before.classes && look.heat === before.heat) return;
      const cell = this.#cells[r][c];
      cell.className = look.classes;
      cell.ariaLabel = look.label;
      cell.dataset.badge = look.badge ?? "";
      cell.style.setProperty("--heat", String(look.heat ?? 0));
      cell.textContent = look.text;
    }));
    this.#looks = looks;
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @returns {void}
   */
  #build(rows, cols) {
    this.#looks = [];
    // The rulers let a reader find the [row,col] of a message.
    const ruler = document.createElement("div");
    ruler.className = "ruler";
    ruler.ariaHidden = "true";
    ruler.append(...Array.from({ length: cols }, (_, c) => withText("span", String(c))));
    this.element.replaceChildren(ruler);
    this.element.style.setProperty("--columns", String(cols));
    this.#cells = Array.from({ length: rows }, (_, r) => {
      const row = this.element.appendChild(document.createElement("div"));
      row.role = "row";
      row.dataset.number = String(r);
      return Array.from({ length: cols }, (_, c) => {
        const cell = row.appendChild(document.createElement("div"));
        cell.role = "gridcell";
        cell.tabIndex = r + c === 0 ? 0 : -1;
        Object.assign(cell.dataset, { row: r, col: c });
        return cell;
      });
    });
  }

  /**
   * @param {Event} event
   * @param {CellHandler | undefined} handler
   * @returns {void}
   */
  #handle(event, handler) {
    const cell = event.target;
    if (!handler || !(cell instanceof HTMLElement) || cell.role !== "gridcell") return;
    event.preventDefault();
    handler([Number(cell.dataset.row), Number(cell.dataset.col)]);
  }

  /**
   * @param {string} key
   * @returns {CellHandler | undefined}
   */
  #moveFor(key) {
    /** @type {Record<string, [number, number] | undefined>} */
    const steps = {
      ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
      Home: [0, -Infinity], End: [0, Infinity],
    };
    const step = steps[key];
    return step && (([r, c]) => {
      const row = this.#cells[r + step[0]];
      row?.[Math.min(Math.max(c + step[1], 0), row.length - 1)].focus();
    });
  }
}
