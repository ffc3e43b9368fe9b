/** The tab's steps share one worker. Whatever the visitor asks for ends what was asked before. */

import { problemOf } from "../runner.js";

/** @import { BridgeEvent, Json, ViewContext } from "../types" */

export class Turns {
  /** Called as a turn begins. */
  onBegin = () => {};
  #current = new AbortController();
  #runner;

  /** @param {ViewContext} context */
  constructor({ runner, signal }) {
    this.#runner = runner;
    signal.addEventListener("abort", () => this.end());
  }

  begin() {
    this.end();
    this.onBegin();
    this.#current = new AbortController();
    return new Turn(this.#runner, this.#current);
  }

  end() {
    this.#current.abort();
  }
}

export class Turn {
  #runner;
  #controller;

  /**
   * @param {ViewContext["runner"]} runner
   * @param {AbortController} controller
   */
  constructor(runner, controller) {
    this.#runner = runner;
    this.#controller = controller;
  }

  end() {
    this.#controller.abort();
  }

  /**
   * The operation's result, or null if the turn ended first. Rejects with a `Failure`.
   * @param {string} operation
   * @param {object} request
   * @param {(event: BridgeEvent) => void} [onEvent]
   * @returns {Promise<Json>}
   */
  async ask(operation, request, onEvent) {
    const { signal } = this.#controller;
    await this.#runner.free();
    if (signal.aborted) return null;
    const cancel = () => this.#runner.cancel();
    signal.addEventListener("abort", cancel);
    try {
      return await this.#runner.call(operation, request, onEvent);
    } catch (error) {
      if (problemOf(error)) throw error;
      return null;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
}
