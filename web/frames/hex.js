/** A floor of pointy-top hexagons. */

/** @import { Hex, Renderer, Tone, XY } from "./types.js" */
import { grouped } from "../format.js";
import { clamp, most } from "./measure.js";
import { createSurface, palette, stamp, writeOver } from "./surface.js";
import { actionOf, isMarked } from "./tones.js";

const ROOT3 = Math.sqrt(3);
const LARGEST = 26; // from a hexagon's centre to a corner, in CSS pixels
const DETAILED = 4.5;
const ENLARGED = 9;
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => [
  Math.sin((n * Math.PI) / 3),
  Math.cos((n * Math.PI) / 3),
]);

/** The floor's width and height, for hexagons of size 1. @param {number} radius */
const extent = (radius) => [ROOT3 * (2 * radius + 1), 3 * radius + 2];

/** A tile's centre, from the floor's. @type {(tile: XY, size: number) => XY} */
const centre = ([q, r], size) => [size * ROOT3 * (q + r / 2), size * 1.5 * r];

/** @type {Renderer<Hex>} */
export function hex(panels) {
  const surface = createSurface();
  const [widest, tallest] = extent(most(panels, (panel) => panel.radius));
  const black = panels.some(({ groups }) => groups.some(({ tone }) => tone === "black"));
  return {
    element: surface.element,
    width: clamp(280, widest * LARGEST, 700),
    draw(panel, room) {
      const [across, down] = extent(panel.radius);
      const height = Math.min(room.height, tallest * Math.min(LARGEST, room.width / widest));
      const fitted = Math.min(LARGEST, room.width / across, height / down);
      const size = room.enlarged ? Math.max(fitted, ENLARGED) : fitted;
      const picture = /** @type {XY} */ ([across * size, down * size]);
      const { pen } = surface.begin([room.width, height], describe(panel), picture);
      pen.translate(picture[0] / 2, picture[1] / 2);
      paint(pen, panel, size, black ? "white" : "empty");
      surface.follow(() =>
        actionOf(panel.groups)
          .map((tile) => centre(tile, size))
          .map(([x, y]) => [x + picture[0] / 2, y + picture[1] / 2]),
      );
      return fitted < DETAILED;
    },
    key: ({ groups }) => groups.map(({ label, tone }) => ({ label, tone, look: "tile" })),
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Hex} panel
 * @param {number} size
 * @param {Tone} floor
 */
function paint(pen, { groups, radius }, size, floor) {
  const { tones, ink, sans } = palette();
  const place = (/** @type {XY} */ tile) => centre(tile, size);
  const reach = size - clamp(0.15, size / 12, 1.2);
  const lay = (/** @type {XY} */ tile) => {
    const [x, y] = place(tile);
    pen.beginPath();
    for (const [dx, dy] of CORNERS) pen.lineTo(x + dx * reach, y + dy * reach);
    pen.fill();
  };
  pen.fillStyle = tones[floor].fill;
  if (size < DETAILED) {
    // Tiles this small show no joints, so the bare floor is one large hexagon.
    const far = size * ROOT3 * (radius + 0.5);
    for (const [dy, dx] of CORNERS) pen.lineTo(dx * far, dy * far);
    pen.fill();
  } else {
    for (let r = -radius; r <= radius; r++) {
      for (let q = -radius - Math.min(0, r); q <= radius - Math.max(0, r); q++) lay([q, r]);
    }
  }
  for (const { points, tone } of groups) {
    pen.fillStyle = tones[tone].fill;
    points.forEach(lay);
    pen.fillStyle = tones[tone].on;
    if (isMarked(tone) && size >= DETAILED) {
      for (const [x, y] of points.map(place)) stamp(pen, tone, x, y, size * 0.42);
    }
  }
  pen.font = `600 12px ${sans}`;
  for (const { points, names } of groups) {
    names.slice(0, points.length).forEach((name, index) => {
      const [x, y] = place(points[index]);
      writeOver(pen, name, x, y - size - 6, ink);
    });
  }
}

/** @param {Hex} panel */
function describe({ groups, radius }) {
  const tally = groups.map(
    ({ label, tone, points }) => `${label || tone}: ${grouped(points.length)}`,
  );
  return `Hexagons up to ${radius} steps from the centre. ${tally.join("; ")}`;
}
