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

export interface Report extends Comparison {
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
