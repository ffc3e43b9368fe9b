/** Lines and points in a plane, to scale, on squared paper. */

/** @import { Path, Renderer, XY } from "./types.js" */
import { grouped } from "../format.js";
import { clamp, most } from "./measure.js";
import { boundsOf, describe, keyOf, paintDots, paintLines, ticks } from "./plane.js";
import { createSurface, palette, writeOver } from "./surface.js";

const MARGIN = 24;

/** @type {Renderer<Path>} */
export function path(panels) {
  const surface = createSurface();
  const steepness = most(panels, (panel) => {
    const [left, top, right, bottom] = boundsOf(panel);
    return (bottom - top || 1) / (right - left || 1);
  });
  const slope = clamp(0.3, steepness, 1);
  return {
    element: surface.element,
    width: Math.min(1100, 560 / slope),
    draw(panel, room) {
      /** @type {XY} */
      const size = [room.width, clamp(200, room.width * slope, room.height)];
      const { pen } = surface.begin(size, `A plane. ${describe(panel)}`);
      const [left, top, right, bottom] = boundsOf(panel);
      const unit = Math.min(
        (size[0] - 2 * MARGIN) / (right - left || 1),
        (size[1] - 2 * MARGIN) / (bottom - top || 1),
      );
      /** @type {XY} */
      const origin = [(size[0] - (left + right) * unit) / 2, (size[1] - (top + bottom) * unit) / 2];
      /** @type {(point: XY) => XY} */
      const place = ([x, y]) => [origin[0] + x * unit, origin[1] + y * unit];
      if (panel.ruled) paintPaper(pen, size, origin, unit);
      paintLines(pen, panel.lines, place);
      paintDots(pen, panel.dots, place, size, unit);
      return false;
    },
    key: (panel) => keyOf(panel),
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {XY} size
 * @param {XY} origin
 * @param {number} unit
 */
function paintPaper(pen, [width, height], origin, unit) {
  const { rule, soft, sans } = palette();
  const [, step = 1] = ticks(0, 400 / unit, 8, unit < 100);
  const pitch = step * unit;
  const start = (/** @type {number} */ offset) => ((offset % pitch) + pitch) % pitch;
  pen.fillStyle = pen.strokeStyle = rule;
  pen.globalAlpha = 0.55;
  for (let x = start(origin[0]); x < width; x += pitch) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = start(origin[1]); y < height; y += pitch) pen.fillRect(0, Math.round(y), width, 1);
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.roundRect(0.5, 0.5, width - 1, height - 1, 8);
  pen.stroke();
  pen.font = `11px ${sans}`;
  pen.textAlign = "left";
  writeOver(pen, `one square: ${grouped(step)}`, 8, height - 11, soft);
}
