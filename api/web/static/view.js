import { Client } from "./api.js";
import { find } from "./dom.js";

/** What every view has: a stage, a status, an error and its last request. */
export class View {
  #status;
  #error;
  #queue = Promise.resolve();
  #waiting = 0;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    panel.append(find(document, "#request", HTMLTemplateElement).content.cloneNode(true));
    const command = find(panel, ".request code", HTMLElement);
    const copy = find(panel, ".request button", HTMLButtonElement);
    copy.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(command.textContent ?? "");
        copy.textContent = "Copied";
      } catch {
        // Over plain HTTP, only localhost has a clipboard.
        getSelection()?.selectAllChildren(command);
        copy.textContent = "Selected: now copy it";
      }
    });

    this.panel = panel;
    this.stage = find(panel, ".stage", HTMLElement);
    this.client = new Client((curl) => {
      command.textContent = curl;
      copy.textContent = "Copy";
    });
    this.#status = find(panel, ".status", HTMLElement);
    this.#error = find(panel, ".error", HTMLElement);
  }

  /**
   * Runs a task after all earlier ones. Each request needs the board that the last
   * one returned, so this is what keeps quick clicks in order.
   * @param {() => Promise<void>} task
   * @returns {void}
   */
  enqueue(task) {
    this.#waiting++;
    this.stage.ariaBusy = "true";
    this.#queue = this.#queue.then(async () => {
      try {
        this.#error.textContent = "";
        await task();
      } catch (error) {
        this.#error.textContent = error instanceof Error ? error.message : String(error);
      }
      this.stage.ariaBusy = String(--this.#waiting > 0);
    });
  }

  /**
   * @param {string} text
   * @param {string} [state]
   * @returns {void}
   */
  say(text, state = "") {
    this.#status.textContent = text;
    this.#status.dataset.state = state;
  }
}
