/** A contact sheet: some frames of a film, one under another. tools/pictures.py photographs it. */

/** @import { Frame } from "./types.js" */
import { h } from "../dom.js";
import { grouped } from "../format.js";
import { createStage } from "./stage.js";

/**
 * @param {Frame[]} frames
 * @param {number[]} chosen
 */
export function showSheet(frames, chosen) {
  for (const index of chosen) {
    const { step, caption } = frames[index];
    const stage = createStage(frames, new AbortController().signal);
    const heading = h("p", {}, h("b", {}, `Step ${grouped(step + 1)}. `), caption);
    document.body.append(h("section", {}, heading, stage.element));
    stage.show(index);
  }
}
