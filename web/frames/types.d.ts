/** The frames of pysrc/twostars/frames/panels.py, and what it takes to draw one kind of panel. */

export type Tone =
  | "empty"
  | "dim"
  | "plain"
  | "solid"
  | "black"
  | "white"
  | "blue"
  | "green"
  | "violet"
  | "gold"
  | "good"
  | "bad"
  | "hot";
export type XY = [number, number];
export type Bounds = [number, number, number, number];
export type Item = [string, Tone];
export type Key = Partial<Record<Tone, string>>;

export interface Line {
  points: XY[];
  tone: Tone;
  label: string;
}
export interface Dots extends Line {
  names: string[];
}
export interface GraphNode {
  name: string;
  tone: Tone;
  note: string;
}
export interface GraphEdge {
  source: string;
  target: string;
  tone: Tone;
  label: string;
}

export interface Titled {
  kind: "grid" | "hex" | "ring" | "cells" | "path" | "graph" | "table" | "series";
  title: string;
}
export interface Grid extends Titled {
  rows: string[];
  legend: Record<string, [string, Tone]>;
  lit: XY[];
  letters: boolean;
  labels: [number, number, string][];
}
export interface Hex extends Titled {
  groups: Dots[];
  radius: number;
}
export interface Ring extends Titled {
  items: Item[];
  centre: string;
  key: Key;
}
export interface Cells extends Titled {
  items: Item[];
  indices: string[];
  key: Key;
}
export interface Plane extends Titled {
  lines: Line[];
  dots: Dots[];
  bounds: Bounds | null;
}
export interface Path extends Plane {
  ruled: boolean;
}
export interface Series extends Plane {
  axes: [string, string];
  bars: boolean;
}
export interface Graph extends Titled {
  nodes: GraphNode[];
  edges: GraphEdge[];
  key: Key;
}
export interface Table extends Titled {
  columns: string[];
  rows: Item[][];
  current: number | null;
  key: Key;
}

export interface Frame {
  step: number;
  caption: string;
  panels: Titled[];
}

/** One line of a panel's key. */
export interface Entry {
  label: string;
  tone: Tone;
  look: "mark" | "box" | "type" | "tile" | "line";
  /** Shown on the tile in place of the tone's shape. */
  letter?: string;
}

export interface Room {
  width: number;
  /** The greatest height that a picture should take. */
  height: number;
  /** Whether to draw at a size where every detail shows, and scroll. */
  enlarged: boolean;
}

export interface Drawing<P> {
  element: HTMLElement;
  /** The width at which it looks best, in CSS pixels. */
  width: number;
  /** Returns true if the room is too small for some detail. */
  draw(panel: P, room: Room): boolean;
  key(panel: P): Entry[];
  /** For one that is only as high as its content: the height of the fullest, at some width. */
  tallest?(width: number): number;
}

/** Given every panel that one place will show, so that it can keep one size for them all. */
export type Renderer<P> = (panels: P[]) => Drawing<P>;
