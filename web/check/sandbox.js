/**
 * Where a visitor's script runs: a worker inside a sandboxed frame. The frame's origin is opaque, so
 * it has none of the site's storage, and its policy, which the worker inherits, allows no request.
 */

import { h } from "../dom.js";
// @ts-expect-error: the build turns an inline module into its text
import frameSource from "./frame.inline.js";
import { wholeRuntime, workerSource } from "./runtime.js";

/** @import { Files, Outcome } from "./types" */

// The page's own policy holds here too, and lets only the frame's one script run inline.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameSource}</script>`;
const START_MS = 120_000;
const SLACK_MS = 1500;

export class Sandbox {
  #frame = h("iframe", { sandbox: "allow-scripts", title: "Runs your script", hidden: true });
  #worker = new MessageChannel();
  #control = new MessageChannel();
  /** @type {(message: any) => void} */
  #receive = () => {};
  #timer = 0;
  alive = true;

  /**
   * @param {Record<string, string>} harness
   * @param {Files} packages
   */
  async start(harness, packages) {
    const [runtime, source] = await Promise.all([wholeRuntime(), workerSource("sandbox")]);
    if (!this.alive) return;
    this.#worker.port1.onmessage = ({ data }) => this.#receive(data ?? {});
    this.#control.port1.onmessage = ({ data }) => this.#receive({ fatal: data });
    this.#frame.onload = () => {
      this.#frame.onload = null;
      const ports = [this.#worker.port2, this.#control.port2];
      this.#frame.contentWindow?.postMessage(source, "*", ports);
      this.#worker.port1.postMessage({ runtime, harness, packages });
    };
    this.#frame.srcdoc = DOCUMENT;
    document.body.append(this.#frame);
    const { fatal } = await new Promise((resolve) => {
      this.#receive = resolve;
      this.#timer = window.setTimeout(resolve, START_MS, { fatal: "It did not answer." });
    });
    clearTimeout(this.#timer);
    if (fatal) throw new Error(`The Python that runs scripts could not start. ${fatal}`);
  }

  /**
   * One run. If it overstays or dies, the sandbox is ended, and what it had printed is returned.
   * @param {import("../types").Json} job
   * @returns {Promise<Outcome>}
   */
  run(job) {
    const began = performance.now();
    /** @type {[string, string][]} */
    const printed = [];
    return new Promise((resolve) => {
      const lose = (/** @type {{ending: string} | {reason: string}} */ how) => {
        resolve({ lost: { printed, seconds: (performance.now() - began) / 1000, ...how } });
        this.end();
      };
      // The harness's own clock gets every chance to stop the run first.
      const wait = (/** @type {number} */ seconds, /** @type {string} */ ending) => {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(lose, 2000 * seconds + SLACK_MS, { ending });
      };
      this.#receive = ({ run, line, site, allow, ending, fatal }) => {
        if (fatal) return lose({ reason: String(fatal) });
        if (typeof line === "string") printed.push([line, String(site)]);
        if (typeof allow === "number") wait(allow, ending === "cut" ? "cut" : "timeout");
        if (typeof run !== "string") return;
        clearTimeout(this.#timer);
        const result = JSON.parse(run);
        resolve({ run: result });
        if (result.spoiled) this.end();
      };
      wait(START_MS / 2000, "timeout");
      this.#worker.port1.postMessage({ job: JSON.stringify(job) });
    });
  }

  end() {
    if (!this.alive) return;
    this.alive = false;
    clearTimeout(this.#timer);
    this.#control.port1.postMessage("end");
    this.#worker.port1.close();
    this.#frame.remove();
    this.#receive({ fatal: "It was stopped." });
  }
}
