/** The Share panel: a link to what is on the page, with the input only if that is ticked. */

import { byId, fill, h } from "../dom.js";
import { LinkError, pack } from "./links.js";
import { copyButton, message } from "./messages.js";
import { formatRoute } from "./route.js";

/**
 * Returns the function that brings the link up to date.
 * @param {import("./desk.js").Desk} desk
 * @param {() => import("./route.js").Route} route
 */
export function createSharing(desk, route) {
  const panel = byId("share", HTMLDetailsElement);
  const tick = h("input", { type: "checkbox", onchange: consent });
  const link = h("input", { type: "text", readonly: true, "aria-label": "Link", translate: "no" });
  const trouble = h("div");
  let latest = 0;
  /** The text that the tick was given for. It holds for no other. */
  let ticked = "";
  link.onfocus = () => link.select();
  panel.ontoggle = refresh;
  fill(
    byId("share-fields"),
    h("label", { class: "tick" }, tick, "Include my input"),
    h("small", { class: "muted" }, "The puzzles' author asks that real inputs are not published."),
    h(
      "div",
      { class: "link-row" },
      link,
      copyButton("Copy link", () => link.value),
    ),
    trouble,
  );

  function consent() {
    ticked = desk.text;
    refresh();
  }

  async function refresh() {
    if (desk.text !== ticked) [tick.checked, ticked] = [false, ""];
    const attempt = ++latest;
    panel.hidden = !desk.puzzle;
    link.value = "";
    if (!panel.open) return;
    const shared = { params: desk.params, text: tick.checked ? desk.text : undefined };
    try {
      const share = tick.checked || Object.keys(shared.params).length ? await pack(shared) : null;
      if (attempt !== latest) return;
      link.value = new URL(formatRoute({ ...route(), share }), location.href).href;
      fill(trouble);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      if (attempt === latest) fill(trouble, message("problem", error.message));
    }
  }
  return refresh;
}
