/** Plays a film: the controls, the caption and the stage. */

/** @import { Frame } from "./types.js" */
import { fill, h, svg } from "../dom.js";
import { grouped } from "../format.js";
import { clamp } from "./measure.js";
import { createStage } from "./stage.js";

/** @typedef {{ frames: Frame[], steps: number, answer: string }} Film */

const SPEEDS = [1, 2, 4, 8, 16, 32]; // frames a second
const LEAP = 10; // frames
const GLIMPSE = 200; // pixels
const SHORTCUTS = [
  ["Space", "play or pause"],
  ["← →", "step"],
  ["Home End", "first, last"],
  ["− +", "speed"],
];
const ICONS = {
  first: "M3 3h2v10H3ZM13 3v10L6 8Z",
  previous: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8Z",
  next: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8Z",
  last: "M11 3h2v10h-2ZM3 3v10l7-5Z",
  play: "M4 2v12l10-6Z",
  pause: "M3.5 2.5h3v11h-3ZM9.5 2.5h3v11h-3Z",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) =>
  svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/**
 * @param {Film} film
 * @param {AbortSignal} signal
 */
export function createPlayer({ frames, steps, answer }, signal) {
  const last = frames.length - 1;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const stage = createStage(frames, signal);
  let [index, timer, playing] = [0, 0, false];

  const toggle = h("button", {
    type: "button",
    class: "button primary play",
    onclick: playOrPause,
  });
  const scrubber = h("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  scrubber.addEventListener("input", () => go(scrubber.valueAsNumber));
  const speed = h(
    "select",
    { "aria-label": "Speed", onchange: () => playing && schedule() },
    ...SPEEDS.map((value) => h("option", { value }, `${value} a second`)),
  );
  speed.value = String(calm || last < 12 ? 1 : last < 60 ? 2 : 4);
  const counter = h("span", { "data-testid": "step" });
  const caption = h("p", { "data-testid": "caption", "aria-atomic": "true" });

  /** @param {number} at */
  const position = (at) => `Step ${grouped(frames[at].step + 1)} of ${grouped(steps)}`;
  /** @param {number} at */
  const words = (at) => [
    frames[at].caption,
    at === last && " ",
    at === last &&
      h("b", { class: "film-answer" }, "Answer: ", h("span", { translate: "no" }, answer)),
  ];

  /** @param {number} to */
  function show(to) {
    index = clamp(0, to, last);
    scrubber.value = String(index);
    scrubber.setAttribute("aria-valuetext", position(index));
    counter.textContent = position(index);
    fill(caption, ...words(index));
    stage.show(index);
    if (index === last) setPlaying(false);
  }

  /** @param {number} to */
  function go(to) {
    setPlaying(false);
    show(to);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    // Captions are read out step by step, but would drown each other while the film plays.
    caption.setAttribute("aria-live", on ? "off" : "polite");
    fill(toggle, icon(on ? "pause" : "play"), on ? "Pause" : "Play");
    if (on) schedule();
  }

  function schedule() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      schedule();
      show(index + 1);
    }, 1000 / Number(speed.value));
  }

  function playOrPause() {
    const restart = index === last;
    setPlaying(!playing);
    if (restart) show(0);
    if (playing) reveal();
  }

  /** Scroll the page as little as shows the whole player, or else its top. */
  function reveal() {
    const block = element.offsetHeight > innerHeight ? "start" : "nearest";
    element.scrollIntoView({ block, behavior: calm ? "instant" : "smooth" });
  }

  /**
   * Go to a frame. The page moves only if the picture is hardly in sight, since that takes the
   * button from under the pointer.
   * @param {number} to
   */
  function step(to) {
    go(to);
    const { top, height } = stage.element.getBoundingClientRect();
    if (innerHeight - top < Math.min(height, GLIMPSE)) reveal();
  }

  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = clamp(0, speed.selectedIndex + by, SPEEDS.length - 1);
    if (playing) schedule();
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": playOrPause,
    ArrowLeft: () => step(index - 1),
    ArrowRight: () => step(index + 1),
    PageUp: () => step(index - LEAP),
    PageDown: () => step(index + LEAP),
    Home: () => step(0),
    End: () => step(last),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const wide = target.scrollWidth > target.clientWidth ? ", .records" : "";
    const itsOwn = event.key === " " ? "button, select" : `select, .scrolls${wide}`;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches(itsOwn)) return;
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} label
   * @param {() => void} onclick
   */
  const control = (name, label, onclick) =>
    h(
      "button",
      { type: "button", class: "button", "aria-label": label, title: label, onclick },
      icon(name),
    );

  const wordiest = frames.reduce((a, b) => (b.caption.length > a.caption.length ? b : a));
  const element = h(
    "div",
    { class: "player", role: "group", "aria-label": "Step-through", tabindex: -1, onkeydown },
    h(
      "div",
      { class: "player-controls" },
      h(
        "div",
        { class: "player-buttons" },
        control("first", "First step", keys.Home),
        control("previous", "Previous step", keys.ArrowLeft),
        toggle,
        control("next", "Next step", keys.ArrowRight),
        control("last", "Last step", keys.End),
      ),
      scrubber,
      h("div", { class: "steady player-counter" }, counter, ghost(position(last))),
      speed,
    ),
    h(
      "div",
      { class: "steady player-caption" },
      caption,
      ghost(wordiest.caption),
      ghost(...words(last)),
    ),
    stage.element,
    h(
      "p",
      { class: "muted player-keys" },
      ...SHORTCUTS.map(([names, does]) => h("span", {}, h("kbd", {}, names), ` ${does} `)),
    ),
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
  go(0);
  return element;
}

/**
 * Unseen text that keeps room for the longest that its neighbour will show.
 * @param {import("../dom.js").Child[]} content
 */
const ghost = (...content) => h("p", { class: "ghost" }, ...content);
