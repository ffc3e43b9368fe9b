/** Notes: a hint, then the idea, then the source that runs. tools/notes.py writes what is shown. */

/** @import { ViewContext } from "../types.js" */
import { fill, h } from "../dom.js";
import { plural } from "../format.js";

/** @typedef {{ name: string, lines: number, html?: string, url?: string }} Listing */
/** @typedef {{ hint: string, sections: { title: string, html: string }[], solution: Listing[], approaches: Listing[] }} Notes */

/**
 * @param {HTMLElement} root
 * @param {ViewContext} context
 */
export async function mount(root, context) {
  const { puzzle, signal } = context;
  try {
    const response = await fetch(`notes/${puzzle.id.replace("/", "-")}.json`, { signal });
    if (!response.ok) throw new Error(response.statusText);
    fill(root, page(await response.json()));
  } catch {
    if (signal.aborted) return;
    const retry = () => mount(root, context);
    fill(
      root,
      h("p", { class: "problem", role: "alert" }, "The notes could not be loaded."),
      h("button", { type: "button", class: "button", onclick: retry }, "Try again"),
    );
  }
}

/** @param {Notes} notes */
function page({ hint, sections, solution, approaches }) {
  return h(
    "div",
    { class: "notes" },
    fold("A first hint", "A nudge, and nothing more", built("div", hint, "prose")),
    fold(
      "The whole story",
      "The idea, its cost, the usual mistakes and the source",
      ...sections.flatMap(({ title, html }) => [h("h3", {}, title), built("div", html, "prose")]),
      h("h3", {}, "The source that runs"),
      ...solution.map((file) => listing(file, !file.name.includes("/"))),
      ...(approaches.length ? [h("h3", {}, "The source of the other approaches")] : []),
      ...approaches.map((file) => listing(file, false)),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} about
 * @param {import("../dom.js").Child[]} content
 */
function fold(title, about, ...content) {
  const summary = h("summary", {}, h("b", {}, title), " ", h("span", { class: "muted" }, about));
  return h("details", { class: "notes-fold" }, summary, h("div", {}, ...content));
}

/**
 * @param {Listing} file
 * @param {boolean} open
 */
function listing({ name, lines, html = "", url }, open) {
  const length = h("span", { class: "muted" }, plural(lines, "line"));
  const source = h("pre", { tabindex: 0, translate: "no" }, built("code", html));
  const summary = h("summary", {}, h("span", { translate: "no" }, name), " ", length);
  const details = h("details", { class: "listing", open }, summary, source);
  details.addEventListener("toggle", async () => {
    if (!url || !details.open) return;
    try {
      fill(source, built("code", await (await fetch(url)).json()));
    } catch {
      fill(source, "This file could not be loaded. Close it and open it again to retry.");
    }
  });
  return details;
}

/**
 * An element that holds markup from the build. No visitor's text comes this way.
 * @param {"div" | "code"} tag
 * @param {string} html
 * @param {string} [name] its class
 */
function built(tag, html, name) {
  const element = h(tag, { class: name });
  element.innerHTML = html;
  for (const wide of element.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  return element;
}
