import { h } from "./dom.js";
import { duration } from "./format.js";

const WINDOW_MS = 4000; // the time left follows the speed over this much of the run

/** @returns {import("./types").ProgressBar} */
export function createProgressBar() {
  const filled = h("div", { class: "progress-fill" });
  const track = h(
    "div",
    { class: "progress-track", role: "progressbar", "aria-valuemin": 0, "aria-valuemax": 100 },
    filled,
  );
  const [name, figures] = [h("span"), h("span", { class: "progress-figures" })];
  const words = h("div", { class: "progress-words", "aria-hidden": "true" }, name, figures);
  const element = h("div", { class: "progress", hidden: true }, words, track);
  /** @type {{at: number, fraction: number}[]} */
  let samples = [];

  return {
    element,
    start(label) {
      samples = [];
      name.textContent = label;
      figures.textContent = "";
      filled.style.width = "0";
      track.setAttribute("aria-label", label);
      track.setAttribute("aria-valuenow", "0");
      track.removeAttribute("aria-valuetext");
      element.hidden = false;
    },
    update(done, total) {
      const [at, fraction] = [performance.now(), Math.min(1, done / total)];
      samples.push({ at, fraction });
      while (samples.length > 2 && at - samples[1].at > WINDOW_MS) samples.shift();
      const [elapsed, gained] = [at - samples[0].at, fraction - samples[0].fraction];
      const seconds = Math.ceil((((1 - fraction) / gained) * elapsed) / 1000);
      const left = seconds < 10 ? `${seconds} s` : duration(seconds);
      const percent = Math.floor(fraction * 100);
      figures.textContent = `${percent}%${elapsed > 400 && gained > 0 ? `, about ${left} left` : ""}`;
      filled.style.width = `${fraction * 100}%`;
      track.setAttribute("aria-valuenow", `${percent}`);
      track.setAttribute("aria-valuetext", figures.textContent);
    },
    stop() {
      element.hidden = true;
    },
  };
}
