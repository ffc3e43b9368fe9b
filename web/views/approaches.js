/** Approaches: the ways to solve a puzzle, raced on the visitor's input and charted against size. */

/** @import { ViewContext } from "../types.js" */
import { fill, h } from "../dom.js";
import { partPicker } from "../part-picker.js";
import { createGrowth } from "../race/growth.js";
import { createSession } from "../race/session.js";
import { createTrack } from "../race/track.js";

/**
 * @param {HTMLElement} root
 * @param {ViewContext} context
 */
export function mount(root, context) {
  const session = createSession(context);
  const [controls, body] = [h("div", { class: "row" }), h("div", { class: "stack" })];

  function show() {
    session.stop();
    const track = createTrack(context, session, context.part);
    fill(controls, ...track.controls);
    fill(body, track.element, createGrowth(context, session, context.part));
  }

  const top = h("div", { class: "row race-top" }, partPicker(context, show), controls);
  fill(root, h("div", { class: "stack" }, top, body));
  show();
}
