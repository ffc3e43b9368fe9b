/** One worker with Python in it, as the page sees it. */

/** @typedef {{id: number, event?: string, reply?: string}} Message */

export class Interpreter {
  /** @type {(message: Message) => void} */
  onMessage = () => {};
  /** @type {(why: string) => void} Called if it dies after it was ready. */
  onDeath = () => {};
  #worker;
  #ended = false;

  /** @param {import("./download.js").Downloads} downloads */
  constructor({ workerUrl, runtime, wheel }) {
    const life = `twostars-worker-${Math.random()}`;
    this.#worker = new Worker(workerUrl, { type: "module", name: "solver" });
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      const died = (/** @type {string} */ why) => {
        if (this.#ended) return;
        this.end();
        reject(new Error(why));
        this.onDeath(why);
      };
      this.#worker.onerror = (event) => died(event.message || "The worker could not start.");
      this.#worker.onmessageerror = () => died("The worker sent a message that cannot be read.");
      this.#worker.onmessage = ({ data }) => {
        if (this.#ended) return;
        if (data.fatal !== undefined) return died(data.fatal);
        if (!data.ready) return this.onMessage(data);
        navigator.locks?.request(life, () => died("The browser ended the worker.")).catch(() => {});
        resolve();
      };
    });
    this.ready.catch(() => {}); // whoever takes this worker into use handles it
    this.#worker.postMessage({ runtime, wheel, life });
  }

  get alive() {
    return !this.#ended;
  }

  /**
   * @param {number} id
   * @param {string} operation
   * @param {object} request
   * @param {import("./download.js").Pack[]} packs to mount first
   */
  send(id, operation, request, packs) {
    this.#worker.postMessage({ id, operation, request: JSON.stringify(request), packs });
  }

  end() {
    this.#ended = true;
    this.#worker.terminate();
  }
}
