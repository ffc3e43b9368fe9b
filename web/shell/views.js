/** The tabs under the input, and the view that is mounted there. Views load on demand. */

import { byId, fill, h } from "../dom.js";
import { findPuzzle } from "../site.js";
import { announce, message } from "./messages.js";
import { formatRoute } from "./route.js";
import { caveat } from "./standing.js";

/** @import { Part, Problem, Puzzle, ViewContext } from "../types" */
/**
 * @typedef {object} Host
 * @property {import("../runner.js").Runner} runner
 * @property {import("./desk.js").Desk} desk
 * @property {() => boolean} covered
 * @property {() => void} sample
 * @property {(problem: Problem) => void} report
 * @property {(puzzle: Puzzle | null, text: string) => void} visit
 * @property {() => void} partChanged
 */

const WAITING = {
  solving: "Waiting for the answers…",
  edited: "The input has changed. Press Solve.",
  unanswered: "The run did not finish. Press Solve, or choose this view again.",
};

/** @type {Record<string, {title: string, about: string, runsInput?: true, spoils?: true}>} */
const VIEWS = {
  watch: {
    title: "Watch",
    about: "Step through the puzzle as it runs on your input.",
    runsInput: true,
    spoils: true,
  },
  approaches: {
    title: "Approaches",
    about: "Race the slow ways against the fast ones.",
    runsInput: true,
    spoils: true,
  },
  notes: { title: "Notes", about: "A hint, the idea, and the code that runs.", spoils: true },
  check: { title: "Check my code", about: "Find out what is wrong, in any language." },
};

export class Views {
  #host;
  /** @type {string | null} */
  #name = null;
  /** @type {Part} */
  #part = 1;
  /** @type {AbortController | null} */
  #mounted = null;
  /** @type {ViewContext | undefined} The last one that was given to a view. */
  #given;
  /** @type {Set<string>} Views that the visitor opened despite the no-spoilers setting. */
  #uncovered = new Set();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const tabs = Object.entries(VIEWS).map(([view, { title, about }]) =>
      h("div", { class: "tab" }, h("a", { "data-view": view }, title), h("span", {}, about)),
    );
    fill(byId("tabs"), ...tabs);
  }

  /** @returns {import("./route.js").Route} */
  get route() {
    const { puzzle, loan } = this.#host.desk;
    const part = puzzle?.parts.includes(this.#part) ? this.#part : 1;
    return { id: puzzle?.id ?? null, view: this.#name, part, share: loan?.link };
  }

  /** Whether the chosen view runs on the input as soon as it is shown. */
  get runsInput() {
    return this.#name !== null && VIEWS[this.#name].runsInput === true;
  }

  /**
   * @param {string | null} name
   * @param {Part} [part]
   */
  choose(name, part = this.#part) {
    this.#name = name && Object.hasOwn(VIEWS, name) ? name : null;
    this.#part = part;
  }

  /**
   * Mount the chosen view, or say what it waits for.
   * @param {"solving" | "edited" | "unanswered" | "settled"} input
   */
  show(input) {
    const { desk, covered, sample } = this.#host;
    const [name, puzzle] = [this.#name, desk.puzzle];
    this.#drawTabs();
    if (!name) return this.unmount();
    const { runsInput, spoils, title } = VIEWS[name];
    if (!puzzle || (runsInput && !desk.text.trim())) {
      const need = `${title} needs an input${runsInput ? "" : " or a puzzle from the calendar"}.`;
      return this.unmount(need, [["Use a made-up input", sample]]);
    }
    if (spoils && covered() && !this.#uncovered.has(`${puzzle.id} ${name}`)) {
      const uncover = () => {
        this.#uncovered.add(`${puzzle.id} ${name}`);
        this.show(input);
        byId("tabs")
          .querySelector(/** @type {"a"} */ ("a[aria-current]"))
          ?.focus();
      };
      return this.unmount("No spoilers is on, so this is covered.", [["Uncover", uncover]]);
    }
    if (runsInput && input !== "settled") return this.unmount(WAITING[input]);
    this.#mount(name, puzzle);
  }

  /**
   * Take the view down, and show a message in its place, or nothing.
   * @param {string} [text]
   * @param {import("./messages.js").Action[]} [actions]
   */
  unmount(text, actions) {
    this.#mounted?.abort();
    this.#mounted = null;
    fill(byId("view"), text && message("notice", text, actions));
  }

  /** @param {Part[]} [parts] */
  #caveat(parts) {
    const { sheet, saved } = this.#host.desk;
    const draft = saved.input && saved.input.text !== sheet.text && sheet.text.trim();
    return caveat(sheet, parts) || (draft ? "For a draft, not your saved input." : "");
  }

  /** Tell the view that the no-spoilers setting has changed. False if it must be shown anew. */
  cover() {
    if (!this.#given?.onCovered || this.#given.signal.aborted) return false;
    this.#given.covered = this.#host.covered();
    this.#given.onCovered();
    return true;
  }

  #drawTabs() {
    for (const tab of byId("tabs").querySelectorAll("a")) {
      const href = formatRoute({ ...this.route, view: tab.dataset.view ?? null });
      if (tab.getAttribute("href") !== href) tab.href = href;
      tab.ariaCurrent = tab.dataset.view === this.#name ? "page" : null;
    }
  }

  /**
   * @param {string} name
   * @param {Puzzle} puzzle
   */
  async #mount(name, puzzle) {
    this.unmount();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    const root = h("div", { "data-view": name });
    const warning = VIEWS[name].runsInput && this.#caveat();
    fill(byId("view"), warning ? h("p", { class: "caveat" }, warning) : null, root);
    const view = await import(`../views/${name}.js`).catch(() => null);
    if (signal.aborted) return;
    if (view) return view.mount(root, this.#context(puzzle, signal));
    const text = "This view could not be loaded. Check your connection.";
    fill(root, message("problem", text, [["Reload", () => location.reload()]]));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  #context(puzzle, signal) {
    const { desk, runner, covered, report, visit, partChanged } = this.#host;
    /** @type {ViewContext} */
    const context = {
      puzzle,
      text: desk.text.trim() ? desk.text : "",
      params: (part) => desk.params[part] ?? {},
      caveat: (part) => this.#caveat([part]),
      runner: lentRunner(runner, signal),
      signal,
      part: this.route.part,
      setPart: (part) => {
        [context.part, this.#part] = [part, part];
        this.#drawTabs();
        partChanged();
      },
      covered: covered(),
      announce,
      report,
      visit: (view, text, id, part) => {
        this.choose(view, part);
        visit(findPuzzle(id), text);
      },
      script: {
        get: () => desk.script,
        set: (script, replaced) => desk.puzzle === puzzle && desk.setScript(script, replaced),
      },
    };
    this.#given = context;
    return context;
  }
}

/**
 * The runner as one view has it: its call ends with the view, and it stops nobody else's.
 * @param {import("../runner.js").Runner} runner
 * @param {AbortSignal} signal
 * @returns {import("../types").Runner}
 */
function lentRunner(runner, signal) {
  let calls = 0;
  const cancel = () => calls > 0 && runner.cancel();
  signal.addEventListener("abort", cancel);
  return {
    call(operation, request, onEvent) {
      if (signal.aborted) return new Promise(() => {});
      calls++;
      return runner.call(operation, request, onEvent).finally(() => calls--);
    },
    free: () => runner.free(),
    cancel,
    recycle: () => (calls > 0 || runner.idle) && runner.recycle(),
  };
}
