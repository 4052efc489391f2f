/** @import { components, paths } from "openapi" */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {"/reveal" | "/risk" | "/update-board" | "/analyze" | "/hint" | "/explain" | "/review"} Route */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["requestBody"]["content"]["application/json"]} RequestOf
 */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["responses"][200]["content"]["application/json"]} ReplyOf
 */
/**
 * What a client tells its view.
 * @typedef {object} Watcher
 * @property {(command: string) => void} show gets a request as a curl command
 * @property {(change: 1 | -1) => void} count is told when a request begins and ends
 */
import { curlCommand } from "./curl.js";

/** The service answers or refuses the hardest request within about 6 s. */
const patienceSeconds = 10;
/** A long body gets more time, enough for a slow uplink. */
const bytesPerSecond = 100_000;

/** An error in the page's own words, which trying again would not mend. */
export class Notice extends Error {}

/** A request that the service answered with an error. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Schemas["Problem"] | undefined} problem
   */
  constructor(status, problem) {
    const faults = problem?.errors?.map(({ pointer, detail }) => `${pointer}: ${detail}`).join("\n");
    super(faults ?? problem?.detail ?? `The service answered ${status}.`);
    this.status = status;
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @returns {boolean} whether trying again would give the same error
 */
export function isFinal(error) {
  const tooManyRequests = 429;
  return error instanceof Notice || (error instanceof Refusal && error.status < 500 && error.status !== tooManyRequests);
}

/**
 * @param {unknown} error
 * @param {...Schemas["Problem"]["code"]} codes
 * @returns {boolean}
 */
export function hasCode(error, ...codes) {
  return error instanceof Refusal && codes.some((code) => code === error.problem?.code);
}

/**
 * @param {...Schemas["Problem"]["code"]} codes
 * @returns {(error: unknown) => undefined} a handler that rethrows every other error
 */
export function unless(...codes) {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
  };
}

/** Calls the API for one task. Once the signal aborts, every call throws. */
export class Client {
  #signal;
  #watcher;

  /**
   * @param {AbortSignal} signal
   * @param {Watcher} watcher
   */
  constructor(signal, watcher) {
    this.#signal = signal;
    this.#watcher = watcher;
  }

  /** @returns {boolean} whether a newer task has taken this one's place */
  get isCancelled() {
    return this.#signal.aborted;
  }

  /** @returns {Client} one for requests that the user did not ask for, and is not shown */
  get quiet() {
    return new Client(this.#signal, { ...this.#watcher, show: () => {} });
  }

  /**
   * @template {Route} R
   * @param {R} route
   * @param {RequestOf<R>} request
   * @returns {Promise<ReplyOf<R>>}
   */
  async post(route, request) {
    return JSON.parse(await this.send(route, JSON.stringify(request)));
  }

  /**
   * @param {Schemas["GenerateRequest"]} deal
   * @returns {Promise<Schemas["HeldGame"]>}
   */
  async startGame(deal) {
    return JSON.parse(await this.send("/games", JSON.stringify(deal)));
  }

  /**
   * @param {string} id
   * @returns {Promise<Schemas["HeldGame"]>}
   */
  async getGame(id) {
    return JSON.parse(await this.send(`/games/${encodeURIComponent(id)}`));
  }

  /**
   * @param {Schemas["HeldGame"]} game
   * @param {Schemas["Move"][]} moves
   * @returns {Promise<Schemas["HeldGame"]>}
   */
  async playGame({ id, version }, moves) {
    const path = `/games/${encodeURIComponent(id)}/moves`;
    // The version is stale by the time that anyone copies the command, so that leaves it out.
    this.show(path, JSON.stringify({ moves }));
    return JSON.parse(await this.quiet.send(path, JSON.stringify({ moves, version })));
  }

  /**
   * Shows a request without sending it.
   * @param {string} path
   * @param {string} [body]
   * @returns {void}
   */
  show(path, body) {
    this.#watcher.show(curlCommand(urlOf(path), body));
  }

  /**
   * @param {string} path
   * @param {string} [body] JSON or the route's text format; without one the request is a GET
   * @returns {Promise<string>}
   */
  async send(path, body) {
    this.show(path, body);
    const seconds = patienceSeconds + Math.floor((body?.length ?? 0) / bytesPerSecond);
    const timeout = AbortSignal.timeout(1000 * seconds);
    const signal = AbortSignal.any([this.#signal, timeout]);
    let response, text;
    this.#watcher.count(1);
    try {
      response = await fetch(urlOf(path), { method: body === undefined ? "GET" : "POST", body, signal });
      text = await response.text();
    } catch (cause) {
      throw new Error(`The service did not answer${timeout.aborted ? ` within ${seconds} seconds` : ""}.`, { cause });
    } finally {
      this.#watcher.count(-1);
    }
    this.#signal.throwIfAborted();
    if (response.ok) return text;
    const isProblem = response.headers.get("Content-Type") === "application/problem+json";
    throw new Refusal(response.status, isProblem ? JSON.parse(text) : undefined);
  }

  /**
   * @param {number} time by Date.now()
   * @returns {Promise<void>}
   */
  async sleepUntil(time) {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    this.#signal.throwIfAborted();
  }
}

/**
 * @param {string} path
 * @returns {string} its address under the page's prefix
 */
function urlOf(path) {
  return new URL(`.${path}`, location.href).href;
}
