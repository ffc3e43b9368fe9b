/** The shapes that the page's modules share. */

export type Part = 1 | 2;
export type Params = Record<string, number>;

export interface Parameter {
  name: string;
  about: string;
  /** By part; null is "taken from the input". */
  defaults: Partial<Record<Part, number | null>>;
  minimum: number;
  maximum: number;
}

export interface Approach {
  name: string;
  title: string;
  cost: string;
  about: string;
  parts: Part[];
  kernel: boolean;
}

export interface Puzzle {
  id: string;
  title: string;
  parts: Part[];
  approaches: Approach[];
  parameters: Parameter[];
  size: { unit: string; least: number; real: number; most: number };
  longRun: Params | null;
  techniques: string[];
}

/** Why a request has no result. `kind` is one of Python's, or "cancelled" or "crashed". */
export interface Problem {
  kind: string;
  message: string;
  line: number | null;
  picture?: string;
  /** Puzzles that the text is, or may be, an input for. */
  candidates?: string[];
  ambiguous?: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: each caller names the shape that it asked Python for
export type Json = any;

/** What Python sends while it works. Progress is `{type: "progress", done, total}`. */
export type BridgeEvent = { type: string } & Record<string, Json>;

export interface Runner {
  /**
   * Run one of bridge/'s operations, in place of any that is running. Rejects with a `Failure`
   * (runner.js), which is a `Problem`.
   */
  call(operation: string, request: object, onEvent?: (event: BridgeEvent) => void): Promise<Json>;
  /** Wait until no call is running, such as the solve of the input. */
  free(): Promise<void>;
  /** Stop the running call at once. A new worker takes over, with none of the old one's state. */
  cancel(): void;
  /** Replace the worker, to give back what a run left in Pyodide's heap. */
  recycle(): void;
}

/** A progress bar with the time left. */
export interface ProgressBar {
  element: HTMLElement;
  start(label: string): void;
  update(done: number, total: number): void;
  stop(): void;
}

/** What a view is given. A view is mounted anew when the puzzle, input or parameters change. */
export interface ViewContext {
  puzzle: Puzzle;
  /** The input; empty if there is none. */
  text: string;
  /** The parameters that the visitor changed. */
  params(part: Part): Params;
  /** What to say beside a result for a draft, a borrowed input or changed constants; else empty. */
  caveat(part: Part): string;
  runner: Runner;
  /** Aborted when the view is taken down; the shell also cancels its running call. */
  signal: AbortSignal;
  /** The part that views are about, shared between them and kept in the route. */
  part: Part;
  setPart(part: Part): void;
  /** Whether the no-spoilers setting is on and this puzzle has not been uncovered. */
  covered: boolean;
  /** A view that sets this stays mounted when `covered` changes, and is told. */
  onCovered?: () => void;
  /** Say something to a screen reader. */
  announce(message: string): void;
  /** Show an error in the shell's alert, covered if No spoilers is on, and mark its line. */
  report(problem: Problem): void;
  /** Open another view on another input, leaving the visitor's saved input as it is. */
  visit(view: string, text: string, puzzle: string, part: Part): void;
  /** The visitor's script and helper modules for this puzzle, kept across reloads. One that is
   * `replaced`, not edited, becomes an earlier version. */
  script: { get(): Script | null; set(script: Script, replaced: boolean): void };
}

export interface Script {
  source: string;
  helpers: { name: string; source: string }[];
}

/** Something to know about a valid input, with parameters or puzzles to offer. */
export interface Notice {
  message: string;
  params?: Params;
  candidates?: string[];
}

/** One part's result. */
export interface Outcome {
  part: Part;
  answer?: string;
  seconds?: number;
  engine?: string;
  picture?: string;
  error?: Problem;
}

/** Parameters that differ from their defaults, by part. */
export type Changes = Partial<Record<Part, Params>>;

/** A text, with the constants that were set for it. */
export interface Sheet {
  text: string;
  params: Changes;
  /** Why it cannot be the visitor's real input, whatever it looks like. Edits keep this. */
  origin?: "borrowed" | "example";
  /** Other puzzles that it may as well be for, until the visitor confirms. */
  lookAlikes?: string[];
  /** For a text with no puzzle: the puzzle whose input it was put over. */
  over?: string;
  /** An input from format 1, not yet seen to be real. */
  unchecked?: true;
}

export type Earlier = { at: number } & (
  | { field: "input"; value: Sheet }
  | { field: "draft"; value: Sheet }
  | { field: "script"; value: Script }
  | { field: "params"; value: Changes }
);

/** All that is kept for one puzzle. */
export interface Saved {
  input: Sheet | null;
  draft: Sheet | null;
  script: Script | null;
  stars: Part[];
  earlier: Earlier[];
}

export interface Asset {
  url: string;
  bytes: number;
}

/** What the build knows. URLs are relative to the page. */
export interface Site {
  catalogue: Puzzle[];
  lock: string;
  files: Record<"wasm" | "glue" | "startupLibrary" | "wholeLibrary" | "wheel", Asset>;
  /** The years' code, by the names that catalog/packs.py gives. */
  packs: Record<string, Asset>;
  entries: Record<string, string>;
}

declare global {
  const BUILT_SITE: string;
  const BUILT_FILES: { url: string; revision: string | null; integrity: string }[];
}
