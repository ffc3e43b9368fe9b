/**
 * Runs one call at a time in Python. Without shared memory a running worker cannot be interrupted,
 * so it is ended, and a spare that was started during the run takes over.
 */

import { download, pack } from "./python/download.js";
import { Interpreter } from "./python/interpreter.js";

/** @import { BridgeEvent, Json, Problem } from "./types" */
/** @typedef {{state: "loading" | "ready" | "failed", fraction?: number, message?: string}} Status */
/**
 * @typedef {object} Call
 * @property {number} id
 * @property {string} operation
 * @property {object} request
 * @property {import("./python/download.js").Pack[]} [packs] the code that it has asked for
 * @property {(event: BridgeEvent) => void} onEvent
 * @property {(result: Json) => void} resolve
 * @property {(failure: Failure) => void} reject
 */

const GRACE_MS = 200; // an abandoned call that ends within this costs no worker
const LONG_RUN_MS = 3000; // only a run that is set to last this long is likely to be cancelled

/** @implements {Problem} */
export class Failure extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.kind = problem.kind;
    this.line = problem.line;
    this.picture = problem.picture;
    this.candidates = problem.candidates;
    this.ambiguous = problem.ambiguous;
  }
}

/**
 * @param {string} kind
 * @param {string} message
 */
const failure = (kind, message) => new Failure({ kind, message, line: null });

export class Runner {
  /** @type {(status: Status) => void} */
  onStatus = () => {};
  /** @type {(message: string) => void} Called when a worker dies between calls. */
  onReplaced = () => {};
  /** @type {import("./python/download.js").Downloads | undefined} */
  #downloads;
  /** @type {Interpreter | undefined} */
  #active;
  /** @type {Interpreter | undefined} */
  #spare;
  /** @type {Call | undefined} The call that someone waits for. */
  #wanted;
  /** The id of the call that the worker is busy with, wanted or not; 0 for none. */
  #busy = 0;
  /** @type {((_: null) => void)[]} */
  #waiting = [];
  #ready = false;
  #wholeLibrary = false;
  #calls = 0;
  #timer = 0;
  #began = 0;

  get idle() {
    return !this.#wanted;
  }

  /** Wait until no call is wanted, so that the next one stops nobody's. */
  async free() {
    while (this.#wanted) await new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Load Python, or try again. A call that was made meanwhile then runs. */
  async start() {
    let failed = false;
    this.onStatus({ state: "loading", fraction: 0 });
    try {
      this.#downloads ??= await download(this.#wholeLibrary, (fraction) => {
        if (!failed) this.onStatus({ state: "loading", fraction });
      });
      this.recycle();
    } catch (error) {
      failed = true;
      this.#fail(error);
    }
  }

  /** @type {import("./types").Runner["call"]} */
  call(operation, request, onEvent = () => {}) {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#wanted = { id: ++this.#calls, operation, request, onEvent, resolve, reject };
      this.#dispatch();
    });
  }

  cancel() {
    const call = this.#take();
    if (!call) return;
    if (this.#busy === call.id) this.#after(GRACE_MS, () => this.#replace());
    call.reject(failure("cancelled", "Stopped."));
  }

  recycle() {
    if (this.#busy === this.#wanted?.id) this.cancel();
    this.#replace();
  }

  #replace() {
    if (!this.#downloads) return;
    clearTimeout(this.#timer);
    this.#active?.end();
    const next = this.#spare?.alive ? this.#spare : new Interpreter(this.#downloads);
    [this.#active, this.#spare, this.#busy, this.#ready] = [next, undefined, 0, false];
    this.onStatus({ state: "loading", fraction: 1 });
    next.ready.then(
      () => {
        if (this.#active !== next) return;
        next.onMessage = (message) => this.#receive(message);
        next.onDeath = (why) => this.#mourn(why);
        this.#ready = true;
        this.onStatus({ state: "ready" });
        this.#dispatch();
      },
      (error) => this.#active === next && this.#fail(error),
    );
  }

  #dispatch() {
    if (!this.#ready || this.#busy || !this.#wanted) return;
    const { id, operation, request, packs = [] } = this.#wanted;
    this.#busy = id;
    this.#active?.send(id, operation, request, packs);
    this.#began = performance.now();
    this.#after(LONG_RUN_MS, () => this.#startSpare());
  }

  #startSpare() {
    if (this.#downloads) this.#spare ??= new Interpreter(this.#downloads);
  }

  /** @param {import("./python/interpreter.js").Message} message */
  #receive({ id, event, reply }) {
    const wanted = this.#wanted?.id === id;
    if (event && wanted) this.#pass(JSON.parse(event));
    if (!reply) return;
    clearTimeout(this.#timer);
    this.#busy = 0;
    if (!wanted) return this.#dispatch();
    const { result, error, needs } = JSON.parse(reply);
    if (needs) this.#supply(needs);
    else if (error) this.#take()?.reject(new Failure(error));
    else this.#take()?.resolve(result);
  }

  /**
   * Fetch the code that the wanted call lacks, and make the call again.
   * @param {string[]} names
   */
  async #supply(names) {
    const call = /** @type {Call} */ (this.#wanted);
    try {
      call.packs = await Promise.all(names.map(pack));
      if (this.#wanted === call) this.#dispatch();
    } catch (error) {
      const message = error instanceof Error ? error.message : `${error}`;
      if (this.#wanted === call) this.#take()?.reject(failure("download", message));
    }
  }

  /** @param {BridgeEvent} event */
  #pass(event) {
    const elapsed = performance.now() - this.#began;
    const expected = event.type === "progress" ? (elapsed * event.total) / event.done : 0;
    if (elapsed > LONG_RUN_MS / 4 && expected > LONG_RUN_MS) this.#startSpare();
    this.#wanted?.onEvent(event);
  }

  /** @param {string} why */
  #mourn(why) {
    if (why.startsWith("ModuleNotFoundError") && !this.#wholeLibrary) {
      // The start-up library lacks a module: run the call again, on the whole library.
      this.#spare?.end();
      [this.#wholeLibrary, this.#downloads, this.#ready, this.#busy] = [true, undefined, false, 0];
      this.start();
      return;
    }
    const message = `Python stopped unexpectedly and has been restarted. The cause: ${why}`;
    const call = this.#busy === this.#wanted?.id ? this.#take() : undefined;
    this.#replace();
    if (call) call.reject(failure("crashed", message));
    else this.onReplaced(message);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.onStatus({
      state: "failed",
      message: error instanceof Error ? error.message : `${error}`,
    });
  }

  #take() {
    const call = this.#wanted;
    this.#wanted = undefined;
    for (const wake of this.#waiting.splice(0)) wake(null);
    return call;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }
}

/**
 * Whatever a call was rejected with, as a problem to show; null if it was only cancelled.
 * @param {unknown} error
 * @returns {Problem | null}
 */
export function problemOf(error) {
  if (!(error instanceof Failure)) throw error;
  return error.kind === "cancelled" ? null : error;
}
