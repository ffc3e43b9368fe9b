/** The tabs under the input, and the view that is mounted there. Views load on demand. */

import { byId, fill, h } from "../dom.js";
import { message } from "./messages.js";
import { formatRoute } from "./route.js";

/** @import { ViewContext } from "../types" */
/** @import { Route } from "./route.js" */

/** @type {Record<string, {title: string, about: string, runsInput?: true, spoils?: true}>} */
export const VIEWS = {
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
  check: { title: "Check my code", about: "Find the smallest input that breaks your script." },
};

export class Views {
  /** @type {AbortController | null} */
  #mounted = null;

  /** @param {Route} route */
  drawTabs(route) {
    const nav = byId("tabs");
    if (!nav.childElementCount) {
      const tabs = Object.values(VIEWS).map(({ title, about }) =>
        h("div", { class: "tab" }, h("a", {}, title), h("span", {}, about)),
      );
      fill(nav, ...tabs);
    }
    Object.keys(VIEWS).forEach((view, index) => {
      const tab = nav.querySelectorAll("a")[index];
      tab.href = formatRoute({ ...route, view, share: null });
      tab.ariaCurrent = view === route.view ? "page" : null;
      tab.dataset.view = view;
    });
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

  /**
   * @param {string} name
   * @param {(signal: AbortSignal) => ViewContext} context
   */
  async mount(name, context) {
    this.unmount();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    const root = h("div", { "data-view": name });
    fill(byId("view"), root);
    const view = await import(`../views/${name}.js`).catch(() => null);
    if (signal.aborted) return;
    if (view) return view.mount(root, context(signal));
    const text = "This view could not be loaded. Check your connection.";
    fill(root, message("problem", text, [["Reload", () => location.reload()]]));
  }
}

/**
 * The runner as one view has it: its call ends with the view, and it stops nobody else's.
 * @param {import("../runner.js").Runner} runner
 * @param {AbortSignal} signal
 * @returns {import("../types").Runner}
 */
export function lentRunner(runner, signal) {
  let calls = 0;
  const cancel = () => calls > 0 && runner.cancel();
  signal.addEventListener("abort", cancel);
  return {
    call(operation, request, onEvent) {
      if (signal.aborted) return new Promise(() => {});
      calls++;
      return runner.call(operation, request, onEvent).finally(() => calls--);
    },
    cancel,
    recycle: () => (calls > 0 || runner.idle) && runner.recycle(),
  };
}
