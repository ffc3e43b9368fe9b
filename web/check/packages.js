/** The packages that the visitor has asked for, kept until the page is closed. */

import { wholeRuntime, workerSource } from "./runtime.js";

/** @type {import("./types").Files} */
export const installed = {};

/** Packages that are not named as their modules are. */
const NAMES = new Map([
  ["PIL", "pillow"],
  ["attr", "attrs"],
  ["constraint", "python-constraint"],
  ["dateutil", "python-dateutil"],
  ["dotenv", "python-dotenv"],
  ["sklearn", "scikit-learn"],
  ["yaml", "pyyaml"],
  ["z3", "z3-solver"],
]);

export class NoWheel extends Error {}

/**
 * The package to offer for a module. Whether it runs here is for micropip to say.
 * @param {string} module
 */
export function packageFor(module) {
  return NAMES.get(module) ?? module.replaceAll("_", "-");
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function install(name, signal) {
  // micropip would also take a URL.
  if (!/^[a-z0-9]([\w.-]*[a-z0-9])?$/i.test(name) || /\.whl$/i.test(name)) {
    throw new Error(`“${name}” is not the name of a package.`);
  }
  const [runtime, source] = await Promise.all([wholeRuntime(), workerSource("installer")]);
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module", name: "installer" });
  try {
    const { files, error } = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => resolve({ error: event.message || "The worker failed." });
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage({ runtime, name });
    });
    if (/pure Python/i.test(error ?? "")) throw new NoWheel();
    if (error) {
      throw new Error(
        `${name} could not be fetched from PyPI. Check its name and your connection.`,
      );
    }
    Object.assign(installed, files);
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
