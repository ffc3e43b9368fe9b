/** What pysrc/twostars/check/ sends to the page. */

import type { Json, Part } from "../types";

export type Pointer = number | string;

/** One input, with both answers to it. */
export interface Comparison {
  input: string;
  expected: string;
  got: string | null;
}

export type Remark = { message: string } & Partial<Comparison>;

export interface Growth {
  unit: string;
  rows: { size: number; theirs: number; finished: boolean; ours: number }[];
}

export interface WorkingStep {
  step: number;
  caption: string;
}

/** What is said after a verdict. It arrives in pieces, and any may stay out. */
export interface Explanation {
  mistake?: string;
  /** Other mistakes that give the same answer. */
  rivals?: string[];
  /** Whether the mistake all but gives the right answer away. */
  telling?: boolean;
  tiny?: Comparison & { working: WorkingStep[] };
  working?: WorkingStep[];
}

/** An input to try by hand. `got` is what the visitor typed for it. */
export interface Rung extends Comparison {
  real: boolean;
  /** What it holds that real inputs never do. */
  rarity: string | null;
  agrees?: boolean;
}

export interface Report extends Comparison, Explanation {
  puzzle: string;
  /** For a failure: what its explanation is worked out from. */
  runs?: Comparison[];
  verdict: "agrees" | "wrong" | "crashed" | "too-slow" | "unreadable";
  part: Part;
  message: string;
  remarks: Remark[];
  /** Seconds that one run was allowed. */
  patience: number;
  /** Whether `input` is the visitor's own. */
  own?: boolean;
  output?: { text: string; pointer: Pointer; read: boolean }[];
  /** The line that was taken for the answer, and why. */
  read: { text: string; basis: "label" | "last" | "pointer" } | null;
  /** Says which part was not checked. */
  scope: string | null;
  crash?: { message: string; traceback: string; line: number | null };
  growth?: Growth;
  hint?: string;
  line?: number | null;
  reason?:
    | "no-input"
    | "no-output"
    | "no-answer"
    | "other-part"
    | "ambiguous"
    | "missing"
    | "unable"
    | "language"
    | "at-start";
  module?: string;
}

export interface Step {
  job: Json;
  stage: string;
  done: number;
  /** The harness's source files, with the first step. */
  harness?: Record<string, string>;
}

/** A run's result, or what is left of a run that never gave one. */
export type Outcome =
  | { run: Json }
  | { lost: { printed: [string, string][]; seconds: number; ending?: string; reason?: string } };

/** An installed package's files, by their paths under site-packages. */
export type Files = Record<string, Uint8Array>;
