/** A row of days for each year, with the stars earned. It is one tab stop; arrows move in it. */

import { byId, fill, h } from "../dom.js";
import { plural } from "../format.js";
import { puzzleName, SITE } from "../site.js";

export class Calendar {
  /** @type {Map<string, HTMLAnchorElement>} */
  #days = new Map();
  /** @type {Map<string, number>} */
  #stars = new Map();

  /** @param {(id: string) => void} onPick */
  constructor(onPick) {
    const box = byId("calendar-box", HTMLDetailsElement);
    const wide = matchMedia("(min-width: 860px)");
    box.open = wide.matches;
    /** @type {Map<string, HTMLElement>} */
    const years = new Map();
    for (const { id, parts } of SITE.catalogue) {
      const [year, day] = id.split("/");
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        onPick(id);
        if (wide.matches) return;
        box.open = false;
        box.querySelector("summary")?.focus();
      };
      const stars = h(
        "span",
        { class: "day-stars" },
        ...parts.map(() => h("i", { class: "star" })),
      );
      const link = h(
        "a",
        { class: "day", href: `#/${id}`, title: puzzleName(id), onclick },
        day,
        stars,
      );
      this.#days.set(id, link);
      if (!years.has(year)) years.set(year, h("ol", { class: "days", "aria-label": year }));
      years.get(year)?.append(h("li", {}, link));
    }
    const rows = [...years].map(([year, days]) =>
      h("div", { class: "year" }, h("b", {}, year), days),
    );
    fill(byId("calendar"), ...rows).onkeydown = (event) => this.#move(event);
  }

  /** @param {string | null} id */
  select(id) {
    const stop = id ?? SITE.catalogue[0].id;
    for (const [day, link] of this.#days) {
      const tabIndex = day === stop ? 0 : -1;
      if (tabIndex < 0 && link.tabIndex < 0) continue;
      link.ariaCurrent = day === id ? "page" : null;
      link.tabIndex = tabIndex;
    }
  }

  /**
   * @param {string} id
   * @param {number[]} parts
   */
  showStars(id, parts) {
    const link = this.#days.get(id);
    if (!link) return;
    link.ariaLabel = `${puzzleName(id)}, ${plural(parts.length, "star")}`;
    link.querySelectorAll(".star").forEach((star, index) => {
      star.classList.toggle("earned", parts.includes(index + 1));
    });
    this.#stars.set(id, parts.length);
    const total = [...this.#stars.values()].reduce((sum, count) => sum + count);
    byId("star-count").textContent = total ? `${plural(total, "star")} earned` : "";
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
