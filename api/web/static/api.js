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

/** The service answers or refuses the hardest request within about 6 s. */
const patienceSeconds = 10;

/** A request that the service answered with an error. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Schemas["Problem"] | undefined} problem
   */
  constructor(status, problem) {
    const faults = problem?.errors?.map(({ pointer, detail }) => `${pointer}: ${detail}`).join("\n");
    super(faults ?? problem?.detail ?? `The service answered ${status}.`);
    this.problem = problem;
    /** Whether the same request would get the same answer. */
    this.isFinal = status < 500;
  }
}

/** Calls the API for one task. Once the signal aborts, no call returns. */
export class Client {
  #signal;
  #onRequest;

  /**
   * @param {AbortSignal} signal
   * @param {(curl: string) => void} onRequest gets each request as a curl command
   */
  constructor(signal, onRequest) {
    this.#signal = signal;
    this.#onRequest = onRequest;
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
    return JSON.parse(await this.send(`/games/${encodeURIComponent(id)}/moves`, JSON.stringify({ moves, version })));
  }

  /**
   * @param {string} path
   * @param {string} [body] JSON or the route's text format; without one the request is a GET
   * @returns {Promise<string>}
   */
  async send(path, body) {
    const url = new URL(`.${path}`, location.href).href;
    const timeout = AbortSignal.timeout(1000 * patienceSeconds);
    this.#onRequest(curlCommand(url, body));
    let response, text;
    try {
      response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal: AbortSignal.any([this.#signal, timeout]) });
      text = await response.text();
    } catch (cause) {
      throw new Error(timeout.aborted ? `The service did not answer within ${patienceSeconds} seconds.` : "The service did not answer.", { cause });
    }
    this.#signal.throwIfAborted();
    if (response.ok) return text;
    throw new Refusal(response.status, response.headers.get("Content-Type") === "application/problem+json" ? JSON.parse(text) : undefined);
  }
}

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {string} a command for a POSIX shell
 */
function curlCommand(url, body) {
  // Linux takes no argument over 128 KiB, at up to 3 bytes a character, but printf is built in.
  const longestArgument = 40_000;
  if (body === undefined) return `curl ${quote(url)}`;
  if (body.length > longestArgument) return `printf %s ${quote(body)} | curl ${quote(url)} --data-binary @-`;
  // Unlike -d, --data-raw never takes a body that starts with @ for a file's name.
  return `curl ${quote(url)} --data-raw ${quote(body)}`;
}

/**
 * Quotes text for a POSIX shell, in which nothing is special between single quotes.
 * @param {string} text
 * @returns {string}
 */
function quote(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
