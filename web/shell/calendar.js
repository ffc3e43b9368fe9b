/** The years with their stars, one year's days, and a search. The days are one tab stop. */

import { byId, fill, h } from "../dom.js";
import { plural } from "../format.js";
import { puzzleName, SITE } from "../site.js";
import { search } from "./search.js";

/** @import { Part, Puzzle } from "../types" */

/** @param {string} id */
const yearOf = (id) => id.split("/")[0];

export class Calendar {
  #box = byId("calendar-box", HTMLDetailsElement);
  #query = byId("find", HTMLInputElement);
  #wide = matchMedia("(min-width: 860px)");
  /** @type {Map<string, {radio: HTMLInputElement, count: HTMLElement, puzzles: Puzzle[]}>} */
  #years = new Map();
  /** @type {Map<string, HTMLAnchorElement>} Those of the year that is shown. */
  #days = new Map();
  /** @type {Map<string, Part[]>} */
  #stars = new Map();
  #year = "";
  /** @type {number | null} The year that the visitor opened, as opposed to the one shown unasked. */
  chosenYear = null;
  /** @type {string | null} */
  #selected = null;
  #onPick;

  /** @param {(id: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#box.open = this.#wide.matches;
    const years = [...new Set(SITE.catalogue.map(({ id }) => yearOf(id)))];
    fill(byId("years"), ...years.map((year) => this.#yearChoice(year)));
    byId("days").onkeydown = (event) => this.#move(event);
    this.#query.oninput = () => this.#find();
    this.#query.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("found").querySelector("a")?.click();
    };
    this.#showYear(years[years.length - 1]);
  }

  /** @param {string | null} id */
  select(id) {
    if (id === this.#selected) return;
    this.#selected = id;
    if (id && yearOf(id) !== this.#year) this.#showYear(yearOf(id));
    else this.#markSelected();
  }

  /** @param {[id: string, parts: Part[]][]} stars */
  showStars(stars) {
    const changed = stars.filter(([id, parts]) => `${parts}` !== this.#stars.get(id)?.toString());
    if (!changed.length) return;
    const years = new Set(changed.map(([id]) => yearOf(id)));
    for (const [id, parts] of changed) {
      this.#stars.set(id, parts);
      this.#markStars(id);
    }
    let total = 0;
    for (const [year, { radio, count, puzzles }] of this.#years) {
      const earned = puzzles.flatMap(({ id }) => this.#stars.get(id) ?? []).length;
      total += earned;
      if (!years.has(year)) continue;
      const most = puzzles.flatMap(({ parts }) => parts).length;
      radio.ariaLabel = `${year}, ${earned} of ${plural(most, "star")}`;
      fill(count, h("i", { class: `star ${earned ? "earned" : ""}` }), earned);
      radio.parentElement?.style.setProperty("--earned", `${(100 * earned) / most}%`);
    }
    byId("star-count").textContent = total ? `${plural(total, "star")} earned` : "";
  }

  /** @param {string} year */
  #yearChoice(year) {
    const onclick = () => {
      this.#showYear(year);
      this.chosenYear = Number(year);
      this.#endSearch();
    };
    const radio = h("input", { type: "radio", name: "year", value: year, onclick });
    const count = h("small");
    const puzzles = SITE.catalogue.filter(({ id }) => yearOf(id) === year);
    this.#years.set(year, { radio, count, puzzles });
    return h("label", { class: "year" }, radio, h("b", {}, year), count);
  }

  /** @param {string} year */
  #showYear(year) {
    const shown = this.#years.get(year);
    if (!shown) return;
    this.#year = year;
    this.chosenYear = null;
    shown.radio.checked = true;
    this.#days.clear();
    for (const { id, parts } of shown.puzzles) {
      const stars = h(
        "span",
        { class: "day-stars" },
        ...parts.map(() => h("i", { class: "star" })),
      );
      const day = this.#link(id, "day", id.split("/")[1], stars);
      day.title = puzzleName(id);
      this.#days.set(id, day);
      this.#markStars(id);
    }
    fill(byId("days"), ...[...this.#days.values()].map((day) => h("li", {}, day))).ariaLabel = year;
    this.#markSelected();
  }

  /**
   * @param {string} id
   * @param {string} kind its class
   * @param {import("../dom.js").Child[]} content
   */
  #link(id, kind, ...content) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#endSearch();
      this.#onPick(id);
      if (!this.#wide.matches) this.#box.open = false;
      if (document.activeElement === byId("solve")) return;
      (this.#box.open ? this.#days.get(id) : this.#box.querySelector("summary"))?.focus();
    };
    return h("a", { class: kind, href: `#/${id}`, onclick }, ...content);
  }

  #markSelected() {
    const [first] = this.#days.keys();
    const stop = this.#days.has(this.#selected ?? "") ? this.#selected : first;
    for (const [id, day] of this.#days) {
      day.ariaCurrent = id === this.#selected ? "page" : null;
      day.tabIndex = id === stop ? 0 : -1;
    }
  }

  /** @param {string} id */
  #markStars(id) {
    const [day, parts = []] = [this.#days.get(id), this.#stars.get(id)];
    if (!day) return;
    day.ariaLabel = `${puzzleName(id)}, ${plural(parts.length, "star")}`;
    day.querySelectorAll(".star").forEach((star, index) => {
      star.classList.toggle("earned", parts.includes(/** @type {Part} */ (index + 1)));
    });
  }

  #endSearch() {
    this.#query.value = "";
    this.#find();
  }

  #find() {
    const query = this.#query.value.trim();
    const hits = query ? search(SITE.catalogue, query) : [];
    const items = hits.map(({ puzzle: { id, title }, techniques }) => {
      const about = [id.replace("/", " day "), ...techniques].join(" · ");
      return h("li", {}, this.#link(id, "hit", h("b", {}, title), " ", h("small", {}, about)));
    });
    const count = hits.length ? plural(hits.length, "puzzle") : "No title or technique matches.";
    fill(byId("found-count"), query && count);
    fill(byId("found"), ...items).hidden = !hits.length;
    byId("days").hidden = query !== "";
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const links = [...this.#days.values()];
    const at = links.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    const inRow = links.filter((link) => link.offsetTop === links[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -inRow, ArrowDown: inRow };
    const to =
      event.key === "Home" ? 0 : event.key === "End" ? links.length - 1 : at + steps[event.key];
    if (event.altKey || !links[to]) return;
    event.preventDefault();
    links[to].focus();
  }
}
