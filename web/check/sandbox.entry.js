/** The worker in which visitors' scripts run. It holds the harness, and no solver. */

import { boot } from "../python/boot.js";

const TICK_MS = 10;
const START = `
import json, signal, sys
sys.path.append("/opt")
from _harness import clock, running

def run(job, keep, allow):
    return json.dumps(running.run(json.loads(job), "/tmp", keep, allow))

signal.signal(signal.SIGALRM, clock.tick)
run, int(signal.SIGALRM)
`;

/**
 * Pyodide polls an "interrupt buffer" for signals. With no shared memory nobody else can write to
 * one, so this one looks at the time whenever it is read.
 * @param {number} signal
 */
function ticker(signal) {
  let [polls, due] = [0, 0];
  return {
    get 0() {
      if (++polls % 16 || performance.now() < due) return 0;
      due = performance.now() + TICK_MS;
      return signal;
    },
    set 0(_) {},
  };
}

/**
 * @param {object} setup
 * @param {import("../python/boot.js").Runtime} setup.runtime
 * @param {Record<string, string>} setup.harness
 * @param {import("./types").Files} setup.packages
 */
async function start({ runtime, harness, packages }) {
  const pyodide = await boot(runtime);
  /** @type {(path: string, contents: string | Uint8Array) => void} */
  const write = (path, contents) => {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, contents);
  };
  const site = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, source] of Object.entries(harness)) write(`/opt/_harness/${name}`, source);
  for (const [path, bytes] of Object.entries(packages)) write(`${site}/${path}`, bytes);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const [run, signal] = pyodide.runPython(START).toJs();
  pyodide.setInterruptBuffer(/** @type {any} */ (ticker(signal)));
  return run;
}

self.onmessage = ({ ports: [port] }) => {
  /** @type {(job: string, ...listeners: Function[]) => string} */
  let run;
  const keep = (/** @type {string} */ line, /** @type {string} */ site) =>
    port.postMessage({ line, site });
  const allow = (/** @type {number} */ seconds, /** @type {string} */ ending) =>
    port.postMessage({ allow: seconds, ending });
  port.onmessage = async ({ data }) => {
    try {
      if (data.runtime) {
        run = await start(data);
        port.postMessage({ ready: true });
      } else {
        port.postMessage({ run: run(data.job, keep, allow) });
      }
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      port.postMessage({ fatal: message.trim().split("\n").at(-1) || "an unknown error" });
    }
  };
};
