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
    this.reload();
  }

  /**
   * Reads what another tab may have saved.
   * @returns {T}
   */
  reload() {
    try {
      this.value = /** @type {T} */ ({ ...this.value, ...JSON.parse(window[this.#storage].getItem(this.#key) ?? "{}") });
    } catch {
      // The value in memory will do.
    }
    return this.value;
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
