/** Draws what surrounds the input: the puzzle's heading, what is lent, and earlier versions. */

import { byId, fill, h } from "../dom.js";
import { plural } from "../format.js";
import { puzzleName } from "../site.js";
import { message } from "./messages.js";

/** @import { Desk } from "./desk.js" */
/** @import { Earlier, Saved } from "./storage.js" */

/** @param {Desk} desk */
export function drawHeading({ puzzle, detected }) {
  document.title = puzzle ? `${puzzleName(puzzle.id)} – Two Stars` : "Two Stars";
  if (!puzzle) {
    fill(byId("puzzle-title"), "Any puzzle");
    fill(byId("puzzle-about"), "Two Stars tells from your input which one it is.");
    return;
  }
  const [year, day] = puzzle.id.split("/");
  const href = `https://adventofcode.com/${year}/day/${day}`;
  fill(byId("puzzle-title"), puzzle.title);
  fill(
    byId("puzzle-about"),
    h("span", {}, `${year} day ${day}${detected ? ", found from your input" : ""}`),
    h("a", { href, target: "_blank", rel: "noopener" }, "Read the puzzle"),
    !detected && h("a", { href: "#/" }, "Detect instead"),
  );
}

/**
 * @param {Desk} desk
 * @param {Saved} saved
 * @param {{giveBack: () => void, restore: (earlier: Earlier) => void}} actions
 */
export function drawNotes({ loan }, saved, { giveBack, restore }) {
  const own = saved.text.trim() || loan?.text === undefined;
  fill(
    byId("input-notes"),
    loan && message("notice", loan.about, own ? [["Back to my own", giveBack]] : []),
  );
  byId("earlier").hidden = !saved.earlier.length;
  const rows = saved.earlier.map((earlier) => {
    const when = new Date(earlier.at).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const [kind, text] = described(earlier);
    const about = `${kind}, ${plural(text.trim().split("\n").length, "line")}, ${when}`;
    const onclick = () => restore(earlier);
    return h(
      "li",
      {},
      h("span", {}, about, h("code", { translate: "no" }, text.trim().slice(0, 80))),
      h("button", { class: "button quiet", type: "button", onclick }, "Restore"),
    );
  });
  fill(byId("earlier-list"), ...rows);
}

/** @param {Earlier} earlier */
function described({ field, value }) {
  if (field === "text") return ["Input", `${value}`];
  if (field === "script") return ["Script", `${value?.source}`];
  const pairs = Object.values(value).flatMap((params) => Object.entries(params ?? {}));
  return ["Parameters", pairs.map((pair) => pair.join("=")).join(" ")];
}
