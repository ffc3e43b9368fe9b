/** A canvas that is drawn on in CSS pixels, in the colours of the present theme. */

/** @import { Tone, XY } from "./types.js" */
import { h } from "../dom.js";
import { middlemost } from "./measure.js";
import { SHAPES, STROKES, TONES } from "./tones.js";

/** @typedef {{ ink: string, fill: string, wash: string, on: string }} Colours */
/** @typedef {{ tones: Record<Tone, Colours>, paper: string, ink: string, soft: string, rule: string, mono: string, sans: string }} Palette */

const MOST_PIXELS = 16_000_000; // Safari refuses a larger canvas

/** Tones whose own colour is too faint for a line. @type {Partial<Record<Tone, number>>} */
const INK_SHARE = { empty: 0.35, dim: 0.35, plain: 0.7, black: 1, white: 0.35 };

/** @type {Map<boolean, Palette>} */
const palettes = new Map();
/** @type {Partial<Record<Tone, Path2D>>} */
const outlines = {};

export function palette() {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const known = palettes.get(dark) ?? readPalette();
  palettes.set(dark, known);
  return known;
}

/** @returns {Palette} */
function readPalette() {
  const probe = document.body.appendChild(h("span", { hidden: true }));
  probe.style.setProperty("forced-color-adjust", "none");
  const read = (/** @type {string} */ name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const tones = TONES.map((tone) => {
    probe.className = `tone-${tone}`;
    const [ink, fill, wash, on] = ["tone", "tone-fill", "tone-wash", "tone-on"].map(read);
    return [tone, { ink, fill, wash, on }];
  });
  const [paper, ink, soft, rule] = ["surface", "ink", "ink-soft", "line"].map(read);
  const [mono, sans] = ["--mono", "--sans"].map((n) => getComputedStyle(probe).getPropertyValue(n));
  probe.remove();
  return { tones: Object.fromEntries(tones), paper, ink, soft, rule, mono, sans };
}

/**
 * Fill a tone's shape in the pen's present colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {Tone} tone
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} [halo] the colour of a rim that parts it from what lies beneath
 */
export function stamp(pen, tone, x, y, radius, halo) {
  outlines[tone] ??= new Path2D(SHAPES[tone]);
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 3 / radius;
    pen.stroke(outlines[tone]);
  }
  pen.fill(outlines[tone]);
  pen.restore();
}

/**
 * Stroke the pen's present path as a line of some tone.
 * @param {CanvasRenderingContext2D} pen
 * @param {Tone} tone
 */
export function strokeAs(pen, tone, weight = 1) {
  const [width, dashes] = STROKES[tone];
  pen.save();
  pen.strokeStyle = palette().tones[tone][tone in INK_SHARE ? "ink" : "fill"];
  pen.globalAlpha = INK_SHARE[tone] ?? 1;
  pen.lineWidth = width * weight;
  pen.setLineDash(dashes.map((length) => length * weight));
  pen.stroke();
  pen.restore();
}

/**
 * Write text with a rim of the page's colour, so that it can be read over anything.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 */
export function writeOver(pen, text, x, y, colour) {
  pen.strokeStyle = palette().paper;
  pen.lineWidth = 3.5;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

export function createSurface() {
  const canvas = h("canvas", { role: "img" });
  const element = h("div", { class: "surface" }, canvas);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A picture that scrolls keeps the action in sight, until the visitor moves it.
  let following = true;
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    element.addEventListener(type, () => (following = false), { passive: true });
  }
  let scrolled = false;
  return {
    element,
    /**
     * After drawing: if the picture scrolls, bring the action into sight.
     * @param {() => XY[]} action its points, in CSS pixels
     */
    follow(action) {
      const opening = !scrolled;
      scrolled = element.classList.contains("scrolls");
      if (opening) following = true;
      if (!scrolled || !following) return;
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
      const inSight = (/** @type {XY} */ [x, y]) =>
        x > scrollLeft &&
        x < scrollLeft + clientWidth &&
        y > scrollTop &&
        y < scrollTop + clientHeight;
      const points = action();
      if (!opening && (!points.length || points.some(inSight))) return;
      const [x, y] = middlemost(points) ?? [canvas.offsetWidth / 2, canvas.offsetHeight / 2];
      element.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
    },
    /**
     * Clear the canvas for a new picture, which scrolls if it is larger than its box.
     * @param {XY} box
     * @param {string} description the picture in words
     * @param {XY} size
     */
    begin(box, description, [width, height] = box) {
      const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
      canvas.width = Math.ceil(width * ratio);
      canvas.height = Math.ceil(height * ratio);
      canvas.style.width = `${canvas.width / ratio}px`;
      canvas.style.height = `${canvas.height / ratio}px`;
      canvas.setAttribute("aria-label", description);
      element.style.height = `${Math.ceil(box[1])}px`;
      const scrolls = width > box[0] + 1 || height > box[1] + 1;
      element.classList.toggle("scrolls", scrolls);
      if (scrolls) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
      pen.scale(ratio, ratio);
      pen.lineJoin = pen.lineCap = "round";
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      return { pen, ratio };
    },
  };
}
