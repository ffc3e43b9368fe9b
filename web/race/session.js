/** Lets the race and the chart share the worker: one job at a time, each with a way to stop it. */

/** @import { Problem, ViewContext } from "../types.js" */

const SWELLING = 1500; // ms: a longer job may have left much in Pyodide's heap

/** @typedef {ReturnType<typeof createSession>} Session */

/** @param {ViewContext} context */
export function createSession({ runner, signal, report, announce }) {
  /** @type {AbortController | undefined} */
  let running;
  let settled = Promise.resolve();

  function stop() {
    if (!running) return;
    running.abort();
    running = undefined;
    runner.cancel();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} job
   * @param {AbortController} own
   */
  async function attend(job, own) {
    if (own.signal.aborted) return;
    const began = performance.now();
    try {
      await job(own.signal);
      if (!own.signal.aborted && performance.now() - began > SWELLING) runner.recycle();
    } catch (error) {
      const problem = /** @type {Problem} */ (error);
      if (signal.aborted) return;
      if (own.signal.aborted || problem.kind === "cancelled") announce("Stopped.");
      else report(problem);
    } finally {
      if (running === own) running = undefined;
    }
  }

  signal.addEventListener("abort", stop);
  return {
    stop,
    /**
     * Start a job once the one before it has been stopped and has tidied up.
     * @param {(signal: AbortSignal) => Promise<void>} job
     */
    run(job) {
      stop();
      const own = new AbortController();
      running = own;
      settled = settled.then(() => attend(job, own));
    },
  };
}
