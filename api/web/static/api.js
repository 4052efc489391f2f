/** @import { components, paths } from "openapi" */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {"/reveal" | "/risk" | "/update-board" | "/generate" | "/analyze" | "/hint"} Route */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["requestBody"]["content"]["application/json"]} RequestOf
 */
/**
 * @template {Route} R
 * @typedef {paths[R]["post"]["responses"][200]["content"]["application/json"]} ReplyOf
 */

/** Calls the API, and throws an Error with the problem's detail if it refuses. */
export class Client {
  #onRequest;

  /** @param {(curl: string) => void} onRequest gets each request as a curl command */
  constructor(onRequest) {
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
   * @param {Route} route
   * @param {string} body JSON, or the route's text format
   * @returns {Promise<string>}
   */
  async send(route, body) {
    const url = new URL(`.${route}`, location.href).href;
    // Unlike -d, --data-raw never takes a body that starts with @ for a file's name.
    this.#onRequest(`curl ${quote(url)} --data-raw ${quote(body)}`);
    const response = await fetch(url, { method: "POST", body }).catch(() => {
      throw new Error("The service did not answer. Is it still running?");
    });
    if (response.ok) return response.text();
    /** @type {Schemas["Problem"] | undefined} */
    const problem = await response.json().catch(() => undefined);
    throw new Error(problem?.detail ?? `The service answered ${response.status}.`);
  }
}

/**
 * Quotes text for a POSIX shell, in which nothing is special between single quotes.
 * @param {string} text
 * @returns {string}
 */
function quote(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
