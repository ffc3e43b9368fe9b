/** Watch: records a part's run on the visitor's input, then plays it. */

/** @import { Problem, ViewContext } from "../types.js" */
import { fill, h } from "../dom.js";
import { grouped } from "../format.js";
import { createPlayer } from "../frames/player.js";
import { partPicker } from "../part-picker.js";
import { createProgressBar } from "../progress-bar.js";

const SWELLING = 2000; // ms: a longer recording may have left much in Pyodide's heap

/**
 * @param {HTMLElement} root
 * @param {ViewContext} context
 */
export function mount(root, context) {
  const { puzzle, text, runner } = context;
  const body = h("div", { class: "stack" });
  const sampled = h("p", { class: "muted watch-sampled", "data-testid": "sampled" });
  let take = new AbortController();
  context.signal.addEventListener("abort", () => take.abort());

  /** Replace the body, and keep the focus in it if it was there. @param {Node[]} content */
  function present(...content) {
    const focused = body.contains(document.activeElement);
    fill(body, ...content);
    if (focused)
      /** @type {HTMLElement} */ (
        body.querySelector(".play") ?? body.querySelector("button")
      ).focus();
  }

  /** @param {string} label @param {() => void} onclick */
  const action = (label, onclick) =>
    h("div", { class: "row" }, h("button", { type: "button", class: "button", onclick }, label));

  async function record() {
    take.abort();
    take = new AbortController();
    const { signal } = take;
    const { part } = context;
    const bar = createProgressBar();
    sampled.textContent = "";
    present(
      bar.element,
      action("Stop recording", () => runner.cancel()),
    );
    bar.start(`Recording part ${part}`);
    const began = performance.now();
    try {
      const request = { puzzle: puzzle.id, text, part, params: context.params(part) };
      const film = await runner.call("watch", request, (event) =>
        bar.update(event.done, event.total),
      );
      if (signal.aborted) return;
      if (performance.now() - began > SWELLING) runner.recycle();
      const frames = film.frames.map((/** @type {string} */ frame) => JSON.parse(frame));
      present(createPlayer({ ...film, frames }, signal));
      if (frames.length < film.steps) {
        const kept = `${grouped(frames.length)} of its ${grouped(film.steps)} steps are kept`;
        sampled.textContent = `This run is sampled: ${kept}, the opening in full and the rest evenly.`;
      }
      context.announce(`Part ${part} is ready to play.`);
    } catch (error) {
      if (signal.aborted) return;
      const problem = /** @type {Problem} */ (error);
      const stopped = problem.kind === "cancelled";
      if (!stopped) context.report(problem);
      const why = stopped ? "The recording was stopped." : `Part ${part} has no run to show.`;
      present(h("p", { class: "muted" }, why), action("Record again", record));
    } finally {
      bar.stop();
    }
  }

  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h("div", { class: "row" }, partPicker(context, record), sampled),
      body,
    ),
  );
  record();
}
