/** Beads on a circle. Labels go inside the beads where they fit, and else fan outwards. */

/** @import { Item, Renderer, Ring } from "./types.js" */
import { CHARACTER, clamp, most } from "./measure.js";
import { createSurface, palette, stamp } from "./surface.js";
import { entries, isMarked, spoken } from "./tones.js";

const GAP = "…";
const BADGE = 16; // the room outside a bead for its tone's shape

/** @type {Renderer<Ring>} */
export function ring(panels) {
  const surface = createSurface();
  const used = new Set(panels.flatMap(({ items }) => items.map(([, tone]) => tone)));
  const fullest = most(panels, ({ items }) => items.length);
  const width = clamp(340, 260 + fullest * 9, 560);
  return {
    element: surface.element,
    width,
    draw({ items, centre, key }, room) {
      const side = Math.min(room.width, room.height, width);
      const listed = items.map(([text, tone]) => spoken(text, tone, key)).join(", ");
      const { pen } = surface.begin([side, side], `Clockwise: ${listed}. ${centre}`);
      pen.translate(side / 2, side / 2);
      const radius = paintBeads(pen, items, side / 2);
      paintCentre(pen, centre, radius);
      return false;
    },
    key: ({ key }) => entries(key, used),
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Item[]} items
 * @param {number} outer
 * @returns {number} the radius that is left free in the middle
 */
function paintBeads(pen, items, outer) {
  const { tones, ink, paper, mono } = palette();
  const letters = most(items, ([text]) => text.length) || 1;
  const chord = Math.sin(Math.PI / Math.max(items.length, 6)) * 0.92;
  const roomy = Math.min(27, ((outer - BADGE) * chord) / (1 + chord));
  const fitting = Math.min(19, roomy * 1.05, (roomy * 1.7) / (letters * CHARACTER));
  const inside = fitting >= 10;
  const font = inside ? fitting : clamp(10, outer / 18, 13);
  const fanned = Math.max(outer / 2, outer - letters * font * CHARACTER - 18);
  const radius = inside ? outer - BADGE - roomy : fanned;
  const bead = inside ? roomy : Math.min(10, radius * chord);

  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.strokeStyle = tones.dim.fill;
  pen.lineWidth = 2;
  pen.stroke();
  items.forEach(([text, tone], index) => {
    const angle = (2 * Math.PI * index) / items.length - Math.PI / 2;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const [x, y] = [dx * radius, dy * radius];
    const colours = tones[tone];
    pen.beginPath();
    pen.arc(x, y, bead, 0, 2 * Math.PI);
    pen.fillStyle = inside && text !== GAP ? colours.wash : paper;
    pen.fill();
    pen.font = `${isMarked(tone) ? 700 : 500} ${font}px ${mono}`;
    pen.fillStyle = colours.fill;
    if (text === GAP) {
      for (const n of [-0.6, 0, 0.6]) stamp(pen, "blue", x - dy * n * bead, y + dx * n * bead, 2.4);
    } else if (inside) {
      pen.strokeStyle = colours.fill;
      pen.lineWidth = isMarked(tone) ? 2.5 : 1.25;
      pen.stroke();
      if (isMarked(tone)) stamp(pen, tone, x + dx * (bead + 9), y + dy * (bead + 9), 6);
      pen.fillStyle = colours.ink;
      pen.fillText(text, x, y + font * 0.06);
    } else {
      stamp(pen, tone, x, y, bead * (isMarked(tone) ? 0.95 : 0.65));
      const left = dx < -1e-9;
      pen.save();
      pen.rotate(left ? angle + Math.PI : angle);
      pen.textAlign = left ? "right" : "left";
      pen.fillStyle = tone === "plain" ? ink : colours.ink;
      pen.fillText(text, (radius + bead + 5) * (left ? -1 : 1), 0, outer - radius - bead - 5);
      pen.restore();
    }
  });
  return radius - bead;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} radius
 */
function paintCentre(pen, text, radius) {
  const size = clamp(13, radius / 8, 20);
  pen.font = `600 ${size}px ${palette().sans}`;
  pen.fillStyle = palette().soft;
  const lines = text.split("\n").flatMap((paragraph) => {
    const [first, ...words] = paragraph.split(" ");
    const wrapped = [first];
    for (const word of words) {
      const longer = `${wrapped.at(-1)} ${word}`;
      if (pen.measureText(longer).width > radius * 1.5) wrapped.push(word);
      else wrapped[wrapped.length - 1] = longer;
    }
    return wrapped;
  });
  lines.forEach((line, index) => {
    pen.fillText(line, 0, (index - (lines.length - 1) / 2) * size * 1.35, radius * 1.8);
  });
}
