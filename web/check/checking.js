/** Drives one check: the solver's worker says what to run, and the sandbox runs it. */

import { installed } from "./packages.js";
import { Sandbox } from "./sandbox.js";

/**
 * @param {import("../types").Runner} runner
 * @param {object} request see bridge/check_code.py
 * @param {(stage: string, done: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<import("./types").Report>}
 */
export async function checkScript(runner, request, onProgress, signal) {
  /** @type {Sandbox | undefined} */
  let sandbox;
  const stop = () => {
    sandbox?.end();
    runner.cancel();
  };
  signal.addEventListener("abort", stop);
  try {
    await runner.free();
    signal.throwIfAborted();
    let step = await runner.call("check_code", request);
    const { harness } = step;
    while (!step.report) {
      if (!sandbox?.alive) {
        onProgress(
          sandbox ? "Starting a fresh Python" : "Starting Python for your script",
          step.done,
        );
        sandbox = new Sandbox();
        await sandbox.start(harness, installed);
      }
      signal.throwIfAborted();
      onProgress(step.stage, step.done);
      const outcome = await sandbox.run(step.job);
      signal.throwIfAborted();
      step = await runner.call("check_code", outcome);
    }
    return step.report;
  } finally {
    signal.removeEventListener("abort", stop);
    sandbox?.end();
  }
}
