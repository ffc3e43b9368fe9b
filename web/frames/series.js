/** A chart of lines, bars or points, with named axes. */

/** @import { Bounds, Renderer, Series, XY } from "./types.js" */
import { clamp, most } from "./measure.js";
import { boundsOf, describe, keyOf, paintDots, paintLines, ticks } from "./plane.js";
import { createSurface, palette, stamp } from "./surface.js";
import { isMarked } from "./tones.js";

const [TOP, RIGHT, BOTTOM, LEFT] = [28, 16, 42, 54];

/** @type {Renderer<Series>} */
export function series() {
  const surface = createSurface();
  return {
    element: surface.element,
    width: 620,
    draw(panel, room) {
      const [width, height] = [
        room.width,
        clamp(230, room.width * 0.6, Math.min(320, room.height)),
      ];
      const about = `A chart of ${panel.axes[1]} against ${panel.axes[0]}. ${describe(panel)}`;
      const { pen } = surface.begin([width, height], about);
      const pitch = barPitch(panel);
      const bounds = padded(panel, pitch);
      const [left, low, right, high] = bounds;
      const xUnit = (width - LEFT - RIGHT) / (right - left);
      const yUnit = (height - TOP - BOTTOM) / (high - low);
      /** @type {(point: XY) => XY} */
      const place = ([x, y]) => [LEFT + (x - left) * xUnit, TOP + (high - y) * yUnit];
      paintAxes(pen, panel, bounds, place, [width, height]);
      pen.beginPath();
      pen.rect(LEFT - 9, TOP - 9, width, height - TOP - BOTTOM + 18);
      pen.clip();
      if (panel.bars) paintBars(pen, panel, place, pitch * xUnit, clamp(low, 0, high));
      else paintLines(pen, panel.lines, place);
      paintDots(pen, panel.dots, place, [width, height - BOTTOM]);
      return false;
    },
    key: (panel) => keyOf(panel, panel.bars ? "tile" : "line"),
  };
}

/** The least distance between two bars, or 0 in a chart without bars. @param {Series} panel */
function barPitch({ bars, lines }) {
  if (!bars) return 0;
  const places = [...new Set(lines.flatMap(({ points }) => points.map(([x]) => x)))];
  places.sort((a, b) => a - b);
  const gaps = places.slice(1).map((x, index) => x - places[index]);
  return gaps.length ? gaps.reduce((a, b) => Math.min(a, b)) : 1;
}

/**
 * Bounds that have some extent, and room for whole bars that stand on zero.
 * @param {Series} panel
 * @param {number} pitch
 * @returns {Bounds}
 */
function padded(panel, pitch) {
  let [left, low, right, high] = boundsOf(panel);
  if (panel.bars && !panel.bounds) [low, high] = [Math.min(0, low), Math.max(0, high)];
  [left, right] = [left - pitch / 2, right + pitch / 2];
  const above = (/** @type {number} */ value) => value + Math.max(1, Math.abs(value) / 1e6);
  return [left, low, right > left ? right : above(left), high > low ? high : above(low)];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Series} panel
 * @param {Bounds} bounds
 * @param {(point: XY) => XY} place
 * @param {XY} size
 */
function paintAxes(pen, { axes, lines, dots }, [left, low, right, high], place, [width, height]) {
  const { rule, soft, sans, tones } = palette();
  const whole = (/** @type {number} */ axis) =>
    [...lines, ...dots].every(({ points }) => points.every((p) => Number.isInteger(p[axis])));
  pen.font = `11px ${sans}`;
  const xs = ticks(left, right, (width - LEFT) / 80, whole(0));
  for (const x of xs) {
    const at = Math.round(place([x, low])[0]);
    pen.fillStyle = tones.plain.fill;
    pen.fillRect(at, height - BOTTOM, 1, 5);
    pen.fillStyle = soft;
    const text = brief(x, xs);
    pen.fillText(text, Math.min(at, width - pen.measureText(text).width / 2), height - BOTTOM + 14);
  }
  pen.textAlign = "right";
  const ys = ticks(low, high, (height - TOP - BOTTOM) / 44, whole(1));
  for (const y of ys) {
    const at = Math.round(place([left, y])[1]);
    pen.fillStyle = rule;
    pen.fillRect(LEFT, at, width - LEFT - RIGHT, 1);
    pen.fillStyle = soft;
    pen.fillText(brief(y, ys), LEFT - 7, at, LEFT - 8);
  }
  pen.font = `600 12px ${sans}`;
  pen.fillStyle = soft;
  pen.fillText(`${axes[0]} →`, width - RIGHT, height - 9);
  pen.textAlign = "left";
  pen.fillText(`↑ ${axes[1]}`, 0, 9);
  pen.fillStyle = tones.plain.fill;
  pen.fillRect(LEFT, Math.round(height - BOTTOM), width - LEFT - RIGHT, 1);
}

/**
 * @param {number} value
 * @param {number[]} all the ticks of its axis, which share a notation
 */
function brief(value, all) {
  const largest = most(all, Math.abs);
  const notation = largest >= 1e15 ? "scientific" : largest >= 1e5 ? "compact" : "standard";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 7 });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Series} panel
 * @param {(point: XY) => XY} place
 * @param {number} pitch in pixels
 * @param {number} ground
 */
function paintBars(pen, { lines }, place, pitch, ground) {
  const width = clamp(1, pitch > 4 ? pitch * 0.8 : pitch, 64);
  for (const { points, tone } of lines) {
    const { fill, on } = palette().tones[tone];
    for (const point of points) {
      const [[x, y], [, base]] = [place(point), place([0, ground])];
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(x - width / 2, y, width, base - y, [width / 8, width / 8, 0, 0]);
      pen.fill();
      const radius = Math.min(5, width * 0.32);
      if (isMarked(tone) && radius >= 2 && base - y > radius * 4) {
        pen.fillStyle = on;
        stamp(pen, tone, x, y + radius * 2, radius);
      } else if (isMarked(tone) && points.length <= 3)
        stamp(pen, tone, x, Math.max(y - 7, TOP - 3), 5, palette().paper);
    }
  }
}
