/** Square cells, from a few large tiles to a map with a pixel for each. */

/** @import { Entry, Grid, Renderer, Tone, XY } from "./types.js" */
import { grouped } from "../format.js";
import { clamp, most } from "./measure.js";
import { createSurface, palette, stamp, writeOver } from "./surface.js";
import { actionOf, isMarked } from "./tones.js";
import { drawTrack, isTrack, joined } from "./track.js";

const LARGEST = 40; // a cell's side, in CSS pixels
const DETAILED = 7; // the least side on which a shape can be told
const LETTERED = 9; // and a letter
const ENLARGED = 16;
const STRIP = 24; // rows
const SCROLLBAR = 18;

const columnsOf = (/** @type {Grid} */ { rows, labels }) =>
  Math.max(
    1,
    most(rows, (row) => row.length),
    most(labels, ([x]) => x + 1),
  );

/** @type {Renderer<Grid>} */
export function grid(panels) {
  const surface = createSurface();
  const [across, down] = [most(panels, columnsOf), most(panels, (p) => p.rows.length) || 1];
  const used = new Set();
  for (const { rows, legend } of panels) {
    for (const character of Object.keys(legend)) {
      if (!used.has(character) && rows.some((row) => row.includes(character))) used.add(character);
    }
  }
  return {
    element: surface.element,
    width: clamp(240, across * Math.min(LARGEST, 600 / down), 1100),
    draw(panel, room) {
      const [columns, rows] = [columnsOf(panel), panel.rows.length || 1];
      // A little more height is worth a whole pixel more for each cell.
      const tall = Math.round((room.height / down) * devicePixelRatio) / devicePixelRatio;
      const height =
        down *
        snapped(Math.min(LARGEST, room.width / across, tall >= 2 ? tall : room.height / down));
      const fitted = snapped(Math.min(LARGEST, room.width / columns, height / rows));
      const lettered = panel.labels.length > 0 || panel.letters;
      // A strip of letters is of no use unless it can be read, so it scrolls from the start.
      const least = room.enlarged ? ENLARGED : lettered && down <= STRIP ? LETTERED + 3 : 0;
      const side = Math.max(fitted, snapped(least));
      const box = side > fitted ? clamp(height, rows * side + SCROLLBAR, room.height) : height;
      const size = /** @type {[number, number]} */ ([columns * side, rows * side]);
      const { pen, ratio } = surface.begin([room.width, box], describe(panel), size);
      paintCells(pen, panel, side * ratio);
      paintLit(pen, panel, side);
      paintLabels(pen, panel, side, size);
      surface.follow(() => action(panel).map(([x, y]) => [(x + 0.5) * side, (y + 0.5) * side]));
      return side < (lettered ? LETTERED : DETAILED);
    },
    key: ({ legend, letters }) =>
      Object.entries(legend)
        .filter(([character]) => used.has(character))
        .map(([character, [label, tone]]) => {
          /** @type {Entry} */
          const entry = { label, tone, look: "tile" };
          return letters && tone !== "empty" ? { ...entry, letter: character } : entry;
        }),
  };
}

/** The cells that a step is about. @param {Grid} panel */
function action({ rows, legend, lit }) {
  if (lit.length) return lit;
  const groups = Object.entries(legend).map(([character, [, tone]]) => {
    /** @type {XY[]} */
    const points = [];
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (row[x] === character) points.push([x, y]);
    });
    return { tone, points };
  });
  return actionOf(groups);
}

/**
 * A side cut to whole device pixels, since uneven cells shimmer, unless that would waste too much.
 * @param {number} side
 */
function snapped(side) {
  const whole = Math.floor(side * devicePixelRatio + 1e-6) / devicePixelRatio;
  return whole >= side * 0.75 ? whole : side;
}

/**
 * Works in the device's pixels, so that no edge is blurred.
 * @param {CanvasRenderingContext2D} pen
 * @param {Grid} panel
 * @param {number} side
 */
function paintCells(pen, { rows, legend, letters }, side) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const tiles = new Map();
  const edge = (/** @type {number} */ index) => Math.round(index * side);
  pen.save();
  pen.resetTransform();
  rows.forEach((row, y) => {
    for (let x = 0, end = 1; x < row.length; x = end++) {
      const character = row[x];
      if (character === " ") continue;
      const tone = legend[character]?.[1] ?? "plain";
      if (side >= 5 || (letters && side >= 2 && isTrack(character))) {
        const drawn = letters ? joined(rows, x, y) : character;
        const image = tiles.get(drawn) ?? tile(drawn, tone, letters, Math.round(side));
        tiles.set(drawn, image);
        pen.drawImage(image, edge(x), edge(y), edge(end) - edge(x), edge(y + 1) - edge(y));
      } else {
        while (row[end] === character) end++;
        pen.fillStyle = palette().tones[tone].fill;
        pen.fillRect(edge(x), edge(y), edge(end) - edge(x) || 1, edge(y + 1) - edge(y) || 1);
      }
    }
  });
  pen.restore();
}

/**
 * @param {string} character
 * @param {Tone} tone
 * @param {boolean} letters
 * @param {number} side in the device's pixels
 */
function tile(character, tone, letters, side) {
  const image = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  const colours = palette().tones[tone];
  const seen = side / devicePixelRatio;
  if (letters && isTrack(character)) {
    drawTrack(pen, character, tone, side);
    return image;
  }
  const gap = seen >= DETAILED ? Math.max(1, Math.round(side / 16)) : 0;
  const inner = side - gap;
  pen.fillStyle = colours.fill;
  pen.roundRect(0, 0, inner, inner, gap && side * (tone === "solid" ? 0.06 : 0.18));
  pen.fill();
  pen.fillStyle = colours.on;
  if (letters && seen >= LETTERED && (isMarked(tone) || !"#.".includes(character))) {
    pen.font = `600 ${side * 0.68}px ${palette().mono}`;
    pen.textAlign = "center";
    pen.fillText(character, inner / 2, inner / 2 + side * 0.24);
  } else if (isMarked(tone) && seen >= 5) {
    pen.globalAlpha = seen >= DETAILED ? 0.8 : 0.5;
    stamp(pen, tone, inner / 2, inner / 2, inner * (tone === "blue" ? 0.22 : 0.3));
  }
  return image;
}

/**
 * Outline the lit cells, with neighbours sharing one outline. A few tiny ones get a ring each.
 * @param {CanvasRenderingContext2D} pen
 * @param {Grid} panel
 * @param {number} side
 */
function paintLit(pen, { lit }, side) {
  const cells = new Set(lit.map(String));
  const ringed = side < DETAILED && lit.length <= 20;
  pen.beginPath();
  for (const [x, y] of lit) {
    if (ringed) {
      pen.moveTo((x + 0.5) * side + 8, (y + 0.5) * side);
      pen.arc((x + 0.5) * side, (y + 0.5) * side, 8, 0, 2 * Math.PI);
      continue;
    }
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      if (cells.has(`${x + dx},${y + dy}`)) continue;
      pen.moveTo((x + (1 + dx - dy) / 2) * side, (y + (1 + dy - dx) / 2) * side);
      pen.lineTo((x + (1 + dx + dy) / 2) * side, (y + (1 + dy + dx) / 2) * side);
    }
  }
  const width = ringed ? 2 : clamp(1, side / 8, 3);
  pen.strokeStyle = palette().paper;
  pen.lineWidth = width * 2;
  if (width > 1) pen.stroke();
  pen.strokeStyle = palette().tones.hot.ink;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Grid} panel
 * @param {number} side
 * @param {[number, number]} size
 */
function paintLabels(pen, { labels }, side, [width, height]) {
  const size = clamp(8, side * 0.9, 13);
  pen.font = `600 ${size}px ${palette().sans}`;
  pen.textAlign = "left";
  for (const [x, y, text] of labels) {
    const wide = pen.measureText(text).width;
    const left = clamp(0, x * side + Math.max(1, (side - wide) / 2), width - wide);
    writeOver(pen, text, left, clamp(size / 2, (y + 0.5) * side, height - size / 2), palette().ink);
  }
}

/** @param {Grid} panel */
function describe(panel) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const character of panel.rows.join("")) {
    const meaning = panel.legend[character]?.[0];
    if (meaning) counts.set(meaning, (counts.get(meaning) ?? 0) + 1);
  }
  const tally = [...counts].map(([meaning, count]) => `${meaning}: ${grouped(count)}`);
  return `A grid ${columnsOf(panel)} wide and ${panel.rows.length} high. ${tally.join("; ")}`;
}
