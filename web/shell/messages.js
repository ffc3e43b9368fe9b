/** Errors, notices and announcements. */

import { byId, h } from "../dom.js";

/** @typedef {[label: string, action: () => unknown]} Action */

/**
 * @param {"notice" | "problem"} kind a problem is an alert
 * @param {string | string[]} text one paragraph or several
 * @param {Action[]} [actions]
 */
export function message(kind, text, actions = []) {
  const buttons = actions.map(([label, onclick]) =>
    h("button", { class: "button", type: "button", onclick }, label),
  );
  return h(
    "div",
    { class: `${kind} message`, role: kind === "problem" ? "alert" : null },
    ...[text].flat().map((paragraph) => h("p", {}, paragraph)),
    buttons.length > 0 && h("div", { class: "row" }, ...buttons),
  );
}

/** @type {Map<string, HTMLElement>} */
const banners = new Map();

/**
 * Show a message above the page's content, in place of the last of that name. Null removes it.
 * @param {string} name
 * @param {HTMLElement | null} element
 */
export function banner(name, element) {
  const shown = banners.get(name);
  if (shown?.isConnected && shown.textContent === element?.textContent) return;
  shown?.remove();
  if (!element) return;
  banners.set(name, element);
  byId("banners").append(element);
  if (element.role !== "alert") announce(element.querySelector("p")?.textContent ?? "");
}

/**
 * A banner that the visitor can close.
 * @param {string} name
 * @param {"notice" | "problem"} kind
 * @param {string} text
 * @param {Action[]} [actions]
 */
export function tell(name, kind, text, actions = []) {
  banner(name, message(kind, text, [...actions, ["Dismiss", () => banner(name, null)]]));
}

/**
 * Say something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", {}, text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), 5000);
}

/** Take back what has been said, when it no longer holds. */
export function hush() {
  byId("announcer").replaceChildren();
}

/**
 * A button that copies a text, and says how that went.
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const button = h(
    "button",
    { class: "button quiet", type: "button", "aria-label": label },
    "Copy",
  );
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "Not allowed: copy it by hand";
    }
    announce(button.textContent);
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  };
  return button;
}
