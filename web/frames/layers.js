/** Places a graph's nodes in layers, with dagre. */

/** @import { GraphEdge, XY } from "./types.js" */
import { graphlib, layout } from "@dagrejs/dagre";
import { clamp } from "./measure.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ points: XY[], label: XY }} Route */
/** @typedef {{ size: XY, boxes: Map<string, Box>, routes: Map<string, Route> }} Layers */

const STUB = 14;

/** @param {GraphEdge} edge */
export const edgeName = ({ source, target }) => JSON.stringify([source, target]);

/**
 * @param {Map<string, XY>} sizes of the nodes, by name
 * @param {GraphEdge[]} edges
 * @param {"TB" | "LR"} direction
 * @returns {Layers}
 */
export function inLayers(sizes, edges, direction) {
  // Nodes go by number, since dagre keeps them in an object where some names are special.
  const ids = new Map([...sizes.keys()].map((name, index) => [name, `n${index}`]));
  const graph = new graphlib.Graph();
  const gaps = { nodesep: direction === "TB" ? 12 : 8, ranksep: 42, edgesep: 6 };
  graph.setGraph({ rankdir: direction, marginx: 10, marginy: 10, ...gaps });
  for (const [name, [width, height]] of sizes) graph.setNode(`${ids.get(name)}`, { width, height });
  const ends = (/** @type {GraphEdge} */ edge) => ({
    v: `${ids.get(edge.source)}`,
    w: `${ids.get(edge.target)}`,
  });
  const joined = edges.filter(({ source, target }) => ids.has(source) && ids.has(target));
  for (const edge of joined) {
    const label = edge.label ? { width: edge.label.length * 7, height: 10, labelpos: "c" } : {};
    graph.setEdge(ends(edge), label);
  }
  // A tree has no crossings to undo, and the search for them would reverse each node's children.
  const tree = new Set(joined.map(({ target }) => target)).size === joined.length;
  layout(graph, { disableOptimalOrderHeuristic: tree });
  const { width, height } = graph.graph();
  return {
    size: sizes.size ? [width, height] : [1, 1],
    boxes: new Map([...ids].map(([name, id]) => [name, graph.node(id)])),
    routes: new Map(
      joined.map((edge) => {
        const placed = graph.edge(ends(edge));
        /** @type {XY[]} */
        const points = placed.points.map((/** @type {Box} */ { x, y }) => [x, y]);
        const [from, to] = Object.values(ends(edge)).map((id) => graph.node(id));
        if (from !== to) {
          points[0] = port(from, points[1], direction);
          const [x, y] = port(to, points[points.length - 2], direction);
          // The last stretch is square to the box, so that the arrow's head points into it.
          const [dx, dy] = direction === "LR" ? [Math.sign(x - to.x), 0] : [0, Math.sign(y - to.y)];
          points.splice(-1, 1, [x + dx * STUB, y + dy * STUB], [x, y]);
        }
        const label = placed.x === undefined ? points[points.length >> 1] : [placed.x, placed.y];
        return [edgeName(edge), { points, label: /** @type {XY} */ (label) }];
      }),
    ),
  };
}

/**
 * Where an arrow meets a box: on the side that faces the next layer, so that it passes under no
 * other box of the same layer.
 * @param {Box} box
 * @param {XY} towards
 * @param {"TB" | "LR"} direction
 * @returns {XY}
 */
function port({ x, y, width, height }, towards, direction) {
  const [dx, dy] = [towards[0] - x, towards[1] - y];
  return direction === "LR"
    ? [x + (Math.sign(dx) * width) / 2, y + clamp(-height / 3, dy / 6, height / 3)]
    : [x + clamp(-width / 3, dx / 6, width / 3), y + (Math.sign(dy) * height) / 2];
}
