import { Client, isFinal } from "./api.js";
import { copyOnClick, find, setText } from "./dom.js";

/** @typedef {(client: Client) => Promise<void>} Task */

/**
 * What every view has: a stage, messages, its last request, and tasks that call the API.
 *
 * Each task has a kind. A new task cancels the earlier one of its kind and forgets its error,
 * so a late reply cannot overwrite newer state.
 */
export class View {
  #status;
  #error;
  #retry;
  #command;
  #openRequests = 0;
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
   * @param {string} kind
   * @param {Task} task
   * @param {() => void} [again] what "Try again" does, if not this once more
   * @returns {Promise<void>} never rejects
   */
  async run(kind, task, again = () => this.run(kind, task)) {
    this.stop(kind);
    const controller = new AbortController();
    this.#running.set(kind, controller);
    const client = new Client(controller.signal, {
      show: (command) => this.showCommand(command),
      count: (change) => {
        this.#openRequests += change;
        this.#draw();
      },
    });
    let failure;
    try {
      await task(client);
    } catch (error) {
      failure = { message: error instanceof Error ? error.message : String(error), again: isFinal(error) ? undefined : again };
    }
    if (controller.signal.aborted) return;
    this.#running.delete(kind);
    if (failure) this.#failures.set(kind, failure);
    this.#draw();
  }

  /**
   * Ends the tasks of some kinds, and forgets their errors.
   * @param {...string} kinds
   * @returns {void}
   */
  stop(...kinds) {
    for (const kind of kinds) {
      this.#running.get(kind)?.abort();
      this.#running.delete(kind);
      this.#failures.delete(kind);
    }
    this.#draw();
  }

  /** @returns {void} */
  forgetErrors() {
    this.#failures.clear();
    this.#draw();
  }

  /**
   * @param {string} kind
   * @returns {boolean}
   */
  isRunning(kind) {
    return this.#running.has(kind);
  }

  /**
   * @param {string} text
   * @param {string} [state]
   * @returns {void}
   */
  say(text, state = "") {
    setText(this.#status, text);
    this.#status.dataset.state = state;
  }

  /**
   * @param {string} command or nothing, to hide the last request
   * @returns {void}
   */
  showCommand(command) {
    setText(this.#command, command);
  }

  /** @returns {void} */
  #draw() {
    const failures = [...this.#failures.values()];
    setText(this.#error, [...new Set(failures.map(({ message }) => message))].join("\n"));
    const canRetry = failures.some(({ again }) => again);
    if (!canRetry && document.activeElement === this.#retry) this.#retry.parentElement?.focus({ preventScroll: true });
    this.#retry.hidden = !canRetry;
    this.stage.ariaBusy = String(this.#openRequests > 0);
  }
}
