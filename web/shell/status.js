/** Says how loading Python goes. */

import { byId } from "../dom.js";
import { banner, message } from "./messages.js";

/**
 * @param {import("../runner.js").Status} status
 * @param {() => void} retry
 */
export function drawStatus({ state, fraction = 1, message: why }, retry) {
  const loading =
    fraction < 1 ? `Loading Python ${Math.floor(fraction * 100)}%` : "Starting Python";
  const text = { loading, ready: "Python is ready", failed: "Python did not load" }[state];
  const line = byId("python-status");
  if (line.textContent === text) return;
  line.textContent = text;
  line.style.setProperty("--loaded", `${fraction}turn`);
  document.body.dataset.python = state;
  const alert = () =>
    message("problem", `Python could not be loaded. ${why}`, [["Try again", retry]]);
  banner("python", state === "failed" ? alert() : null);
}
