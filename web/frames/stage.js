/**
 * Shows the frames of a film, one at a time.
 *
 * Frames with the same kinds of panel make a scene. A scene is sized once, for all of its frames,
 * so that nothing jumps while it plays.
 */

/** @import { Frame, Renderer, Table, Titled } from "./types.js" */
import { fill, h } from "../dom.js";
import { cells } from "./cells.js";
import { graph } from "./graph.js";
import { grid } from "./grid.js";
import { hex } from "./hex.js";
import { keyItems } from "./key.js";
import { clamp } from "./measure.js";
import { path } from "./path.js";
import { ring } from "./ring.js";
import { series } from "./series.js";
import { table } from "./table.js";

const RENDERERS = { grid, hex, ring, cells, path, graph, table, series };
const AROUND = 260; // pixels of the screen that are left for the controls, the caption and a key

/** @param {Frame} frame */
const sceneName = ({ panels }) =>
  JSON.stringify(panels.map((panel) => [panel.kind, /** @type {Table} */ (panel).columns]));

/**
 * @param {Frame[]} frames
 * @param {AbortSignal} signal ends the watch on size and theme
 */
export function createStage(frames, signal) {
  const element = h("div", { class: "stage" });
  const names = frames.map(sceneName);
  /** @type {Map<string, ReturnType<typeof createScene>>} */
  const scenes = new Map();
  let [shown, width, height] = [0, 0, 0];

  function draw() {
    if (!element.clientWidth) return;
    const name = names[shown];
    const scene = scenes.get(name) ?? createScene(frames.filter((_, i) => names[i] === name));
    scenes.set(name, scene);
    if (scene.element.parentNode !== element) fill(element, scene.element);
    if (width !== element.clientWidth) [width, height] = [element.clientWidth, 0];
    scene.draw(frames[shown]);
    height = Math.max(height, scene.element.offsetHeight);
    element.style.minHeight = `${height}px`;
  }

  function watchDensity() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", draw, { signal, once: true });
    query.addEventListener("change", watchDensity, { signal, once: true });
  }

  // Drawing changes the stage's height, which is not allowed while sizes are being reported.
  const observer = new ResizeObserver(() => {
    if (element.clientWidth !== width) requestAnimationFrame(draw);
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal });
  watchDensity();
  return {
    element,
    /** @param {number} index */
    show(index) {
      shown = index;
      draw();
    },
  };
}

/** @param {Frame[]} frames */
function createScene(frames) {
  const kinds = frames[0].panels.map(({ kind }) => kind);
  const places = kinds.map((_, index) => createPlace(frames.map(({ panels }) => panels[index])));
  const written = kinds.map((kind) => kind === "cells" || kind === "table");
  /** @type {(typeof places)[]} */
  const columns = [];
  places.forEach((place, index) => {
    // Rows of boxes are low, so they go above one another, and so does text beside a picture.
    const low = kinds[index] === "cells" && kinds[index - 1] === "cells";
    const beside = written[index] && written[index - 1] && written.includes(false);
    if (low || beside) columns[columns.length - 1].push(place);
    else columns.push([place]);
  });
  const element = h("div", { class: "scene" });
  for (const column of columns) {
    const box = h("div", { class: "scene-column" }, ...column.map((place) => place.element));
    const wanted = Math.max(...column.map((place) => place.width));
    const wraps = column.every(({ kind }) => kind === "cells") && written.includes(false);
    const width = wraps ? Math.min(wanted, 520) : wanted;
    const least = Math.max(...column.map((place) => leastWidth(place.kind, place.width)));
    box.style.flex = `${width} 1 ${Math.min(width, least)}px`;
    element.append(box);
  }
  return {
    element,
    /** @param {Frame} frame */
    draw({ panels }) {
      for (const [index, place] of places.entries()) place.draw(panels[index]);
    },
  };
}

/**
 * The width below which a panel would rather have a row to itself.
 * @param {Titled["kind"]} kind
 * @param {number} wanted
 */
function leastWidth(kind, wanted) {
  if (kind === "table" || kind === "cells") return Math.max(Math.min(wanted, 480), wanted * 0.85);
  if (kind === "path") return Math.min(wanted * 0.62, 560);
  return Math.max(240, wanted * (kind === "graph" ? 0.8 : 0.62));
}

/** One panel's title, picture and key. @param {Titled[]} panels */
function createPlace(panels) {
  const { kind } = panels[0];
  const drawing = /** @type {Renderer<Titled>} */ (/** @type {unknown} */ (RENDERERS[kind]))(
    panels,
  );
  let [shown, enlarged] = [panels[0], false];
  const title = h("span");
  const enlarge = h("button", { type: "button", class: "enlarge", onclick: toggle }, "Enlarge");
  const key = h("ul", { class: "key", "aria-label": "Key" });
  const element = h(
    "figure",
    { class: "frame-panel", "data-kind": kind },
    h("figcaption", {}, title, enlarge),
    drawing.element,
    key,
  );

  function toggle() {
    enlarged = !enlarged;
    draw(shown);
  }

  /** @param {Titled} panel */
  function draw(panel) {
    shown = panel;
    title.textContent = panel.title;
    const height = clamp(240, document.documentElement.clientHeight - AROUND, 680);
    const cramped = drawing.draw(panel, { width: element.clientWidth, height, enlarged });
    const spare = (drawing.tallest?.(element.clientWidth) ?? 0) - drawing.element.offsetHeight;
    element.style.paddingBottom = `${Math.max(0, spare)}px`;
    enlarge.hidden = !cramped && !enlarged;
    enlarge.textContent = enlarged ? "Fit" : "Enlarge";
    fill(key, ...keyItems(drawing.key(panel)));
    key.hidden = !key.firstChild;
  }

  return { element, kind, width: drawing.width, draw };
}
