/**
 * A value that outlives a reload. Where the browser's storage is full or forbidden, it
 * lasts as long as the page.
 * @template {object} T
 */
export class Saved {
  #storage;
  #key;

  /**
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} name
   * @param {T} initial
   */
  constructor(storage, name, initial) {
    this.#storage = storage;
    this.#key = `minesweeper ${location.pathname} ${name}`;
    this.value = initial;
    try {
      this.value = /** @type {T} */ ({ ...initial, ...JSON.parse(window[storage].getItem(this.#key) ?? "{}") });
    } catch {
      // The initial value will do.
    }
  }

  /**
   * @param {Partial<T>} change
   * @returns {void}
   */
  update(change) {
    this.value = { ...this.value, ...change };
    try {
      // First, so that a value which does not fit leaves no older one behind.
      window[this.#storage].removeItem(this.#key);
      window[this.#storage].setItem(this.#key, JSON.stringify(this.value));
    } catch {
      // It is still in memory.
    }
  }
}
