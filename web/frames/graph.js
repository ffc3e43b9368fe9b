/** Boxes joined by arrows. */

/** @import { Box, Layers, Route } from "./layers.js" */
/** @import { Graph, GraphEdge, GraphNode, Renderer, Tone, XY } from "./types.js" */
import { edgeName, inLayers } from "./layers.js";
import { clamp, most } from "./measure.js";
import { createSurface, palette, stamp, strokeAs, writeOver } from "./surface.js";
import { actionOf, entries, isMarked, spoken } from "./tones.js";

const LARGEST = 1.3; // scales
const LEGIBLE = 0.72;

/** @type {Renderer<Graph>} */
export function graph(panels) {
  const surface = createSurface();
  const used = new Set(panels.flatMap((p) => [...p.nodes, ...p.edges].map(({ tone }) => tone)));
  const layouts = layoutsFor(panels);
  const fullest = panels.reduce((a, b) => (b.nodes.length > a.nodes.length ? b : a));
  /** @type {(layers: Layers, box: XY) => number} */
  const scaleOf = ({ size }, box) => Math.min(LARGEST, box[0] / size[0], box[1] / size[1]);
  /** The direction that lets the largest graph be drawn largest. @param {XY} box */
  const directionIn = (box) =>
    scaleOf(layouts(fullest, "LR"), box) >= scaleOf(layouts(fullest, "TB"), box) ? "LR" : "TB";
  return {
    element: surface.element,
    width: clamp(300, layouts(fullest, directionIn([1000, 600])).size[0] * 1.15, 1100),
    draw(panel, room) {
      /** @type {XY} */
      const whole = [room.width, room.height];
      const direction = directionIn(whole);
      const [layers, largest] = [layouts(panel, direction), layouts(fullest, direction)];
      const height = clamp(200, largest.size[1] * scaleOf(largest, whole), room.height);
      const fitted = scaleOf(layers, [room.width, height]);
      const scale = room.enlarged ? Math.max(1, fitted) : fitted;
      const box = /** @type {XY} */ ([room.width, room.enlarged ? room.height : height]);
      const size = /** @type {XY} */ (layers.size.map((length) => length * scale));
      const { pen } = surface.begin(box, describe(panel), size);
      pen.scale(scale, scale);
      paint(pen, panel, layers);
      surface.follow(() => {
        const names = actionOf(panel.nodes.map(({ name, tone }) => ({ tone, points: [name] })));
        const boxes = names.map((name) => /** @type {Box} */ (layers.boxes.get(name)));
        return boxes.map(({ x, y }) => [x * scale, y * scale]);
      });
      return fitted < LEGIBLE;
    },
    key: ({ key }) => entries(key, used),
  };
}

/**
 * A graph that only grows or shrinks is laid out once, whole, so that nothing moves.
 * @param {Graph[]} panels
 */
function layoutsFor(panels) {
  const nodes = panels.flatMap((panel) => panel.nodes);
  const height = nodes.some(({ note }) => note) ? 38 : 28;
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = `600 13px ${palette().sans}`;
  /** @type {Map<string, XY>} */
  const sizes = new Map();
  for (const { name, note } of new Map(nodes.map((n) => [`${n.name}\n${n.note}`, n])).values()) {
    const text = Math.max(ruler.measureText(name).width, ruler.measureText(note).width * 0.82);
    sizes.set(name, [Math.max(height, text + 18, sizes.get(name)?.[0] ?? 0), height]);
  }
  const edges = [...new Map(panels.flatMap((p) => p.edges).map((e) => [edgeName(e), e])).values()];
  const steady =
    sizes.size <= 1.2 * most(panels, (panel) => panel.nodes.length) &&
    edges.length <= 1.5 * most(panels, (panel) => panel.edges.length);
  /** @type {Map<string, Layers>} */
  const known = new Map();
  return (/** @type {Graph} */ panel, /** @type {"TB" | "LR"} */ direction) => {
    const names = steady ? [...sizes.keys()] : panel.nodes.map(({ name }) => name);
    const id = steady ? direction : JSON.stringify([direction, names, panel.edges.map(edgeName)]);
    const own = new Map(names.map((name) => [name, /** @type {XY} */ (sizes.get(name))]));
    const layers = known.get(id) ?? inLayers(own, steady ? edges : panel.edges, direction);
    known.set(id, layers);
    return layers;
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Graph} panel
 * @param {Layers} layers
 */
function paint(pen, { nodes, edges }, { boxes, routes }) {
  const rank = (/** @type {GraphEdge} */ { tone }) => Number(isMarked(tone));
  const routed = edges
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((edge) => {
      const route = routes.get(edgeName(edge));
      return route ? [{ ...edge, route }] : [];
    });
  for (const { route, tone } of routed) paintArrow(pen, route, tone);
  pen.font = `600 11px ${palette().sans}`;
  for (const { route, tone, label } of routed) {
    writeOver(pen, label, ...route.label, palette().tones[tone].ink);
  }
  for (const node of nodes) paintNode(pen, node, /** @type {Box} */ (boxes.get(node.name)));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Route} route
 * @param {Tone} tone
 */
function paintArrow(pen, { points }, tone) {
  const [before, end] = points.slice(-2);
  pen.beginPath();
  pen.moveTo(...points[0]);
  for (let index = 1; index < points.length - 1; index++) {
    const [[x, y], [nextX, nextY]] = points.slice(index);
    const share = index === points.length - 2 ? 0.6 : 0.5;
    pen.quadraticCurveTo(x, y, x + (nextX - x) * share, y + (nextY - y) * share);
  }
  strokeAs(pen, tone, 0.8);
  pen.save();
  pen.translate(...end);
  pen.rotate(Math.atan2(end[1] - before[1], end[0] - before[0]));
  pen.fillStyle = tone === "plain" ? palette().soft : palette().tones[tone].fill;
  pen.fill(new Path2D("M0 0-8-3.8-8 3.8Z"));
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {GraphNode} node
 * @param {Box} box
 */
function paintNode(pen, { name, note, tone }, { x, y, width, height }) {
  const { tones, paper, sans } = palette();
  const { wash, fill, ink } = tones[tone];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 8);
  pen.fillStyle = wash;
  pen.fill();
  const faint = tone === "dim" || tone === "empty";
  pen.strokeStyle = faint ? tones.plain.fill : fill;
  pen.lineWidth = isMarked(tone) ? 1.8 : 1;
  pen.setLineDash(faint ? [2, 3] : []);
  pen.stroke();
  pen.setLineDash([]);
  pen.fillStyle = fill;
  if (isMarked(tone)) stamp(pen, tone, x + width / 2 - 2, y - height / 2 + 2, 5.5, paper);
  pen.fillStyle = ink;
  pen.font = `${faint ? 400 : 600} 13px ${sans}`;
  pen.fillText(name, x, note ? y - 6 : y + 1);
  pen.font = `11px ${sans}`;
  pen.fillText(note, x, y + 9);
}

/** @param {Graph} panel */
function describe({ nodes, edges, key }) {
  const told = nodes.map(({ name, note, tone }) => {
    const targets = edges.filter(({ source }) => source === name).map(({ target }) => target);
    const leads = targets.length ? ` leads to ${targets.join(", ")}` : "";
    return `${spoken(note ? `${name}, ${note}` : name, tone, key)}${leads}.`;
  });
  return `A graph. ${told.join(" ")}`;
}
