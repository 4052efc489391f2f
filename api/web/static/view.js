import { Client, Refusal } from "./api.js";
import { copyOnClick, find } from "./dom.js";

/** @typedef {(client: Client) => Promise<void>} Task */

/**
 * What every view has: a stage, messages, its last request, and lanes for its tasks.
 *
 * A lane runs only its newest task, so a late reply never reaches a view that has moved
 * on. A lane's error stays until a task in that lane succeeds.
 */
export class View {
  #status;
  #error;
  #retry;
  #command;
  /** @type {Map<string, AbortController>} */
  #running = new Map();
  /** @type {Map<string, {message: string, again?: () => void}>} */
  #failures = new Map();

  /** @param {HTMLElement} panel */
  constructor(panel) {
    panel.append(find(document, "#request", HTMLTemplateElement).content.cloneNode(true));
    find(panel, ".bar", HTMLElement).prepend(find(document, "#messages", HTMLTemplateElement).content.cloneNode(true));
    this.panel = panel;
    this.stage = find(panel, ".stage", HTMLElement);
    this.#status = find(panel, ".status", HTMLElement);
    this.#error = find(panel, ".error", HTMLElement);
    this.#retry = find(panel, ".retry", HTMLButtonElement);
    this.#command = find(panel, ".request code", HTMLElement);
    copyOnClick(find(panel, ".request button", HTMLButtonElement), this.#command);
    this.#retry.addEventListener("click", () => [...this.#failures.values()].forEach(({ again }) => again?.()));
    this.#draw();
  }

  /**
   * @param {string} lane
   * @param {Task} task
   * @param {() => void} [again] what "Try again" does, if not this once more
   * @returns {Promise<void>} never rejects
   */
  async run(lane, task, again = () => this.run(lane, task)) {
    const controller = new AbortController();
    this.#running.get(lane)?.abort();
    this.#running.set(lane, controller);
    this.#draw();
    let failure;
    try {
      await task(new Client(controller.signal, (curl) => (this.#command.textContent = curl)));
    } catch (error) {
      failure = { message: error instanceof Error ? error.message : String(error), again: isFinal(error) ? undefined : again };
    }
    if (controller.signal.aborted) return;
    this.stop(lane);
    if (failure) this.#failures.set(lane, failure);
    this.#draw();
  }

  /**
   * Ends the tasks of some lanes, and forgets their errors.
   * @param {...string} lanes
   * @returns {void}
   */
  stop(...lanes) {
    for (const lane of lanes) {
      this.#running.get(lane)?.abort();
      this.#running.delete(lane);
      this.#failures.delete(lane);
    }
    this.#draw();
  }

  /**
   * @param {string} lane
   * @returns {boolean}
   */
  isRunning(lane) {
    return this.#running.has(lane);
  }

  /**
   * @param {string} text
   * @param {string} [state]
   * @returns {void}
   */
  say(text, state = "") {
    if (this.#status.textContent !== text) this.#status.textContent = text;
    this.#status.dataset.state = state;
  }

  /** @returns {void} */
  #draw() {
    const failures = [...this.#failures.values()];
    const message = [...new Set(failures.map((failure) => failure.message))].join("\n");
    if (this.#error.textContent !== message) this.#error.textContent = message;
    const canRetry = failures.some(({ again }) => again);
    if (!canRetry && document.activeElement === this.#retry) this.#retry.parentElement?.focus({ preventScroll: true });
    this.#retry.hidden = !canRetry;
    this.stage.ariaBusy = String(this.#running.size > 0);
  }
}

/** An error in the page's own words, which trying again would not mend. */
export class Notice extends Error {}

/**
 * @param {unknown} error
 * @returns {boolean} whether trying again would give the same error
 */
export function isFinal(error) {
  return error instanceof Notice || (error instanceof Refusal && error.isFinal);
}
