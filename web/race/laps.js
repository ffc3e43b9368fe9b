/** Runs one approach in the worker, and stops it if it overstays its budget in silence. */

/** @import { Tone } from "../frames/types.js" */
/** @import { Approach, Part, Problem, Puzzle, Runner } from "../types.js" */

/**
 * An approach, and for one with kernels, how they are run.
 * @typedef {{ approach: Approach, interpreted: boolean, mode: string, label: string, tone: Tone }} Lane
 */
/**
 * racing.py's `Lap`, or a run that the visitor stopped.
 * @typedef {object} Lap
 * @property {"finished" | "timed-out" | "unsuited" | "refused" | "stopped"} status
 * @property {number} seconds
 * @property {string | null} [answer]
 * @property {string | null} [engine]
 * @property {number} [runs]
 * @property {number | null} [share]
 * @property {number | null} [estimate]
 * @property {boolean} [slowing]
 * @property {string | null} [message]
 */

/** Counted back from the default approach, which is the star. @type {Tone[]} */
const TONES = ["gold", "blue", "violet", "green", "hot", "solid", "plain"];
const GRACE = 2; // seconds past its budget in which a run may still stop by itself

/**
 * @param {Puzzle} puzzle
 * @param {Part} part
 * @returns {Lane[]}
 */
export function lanesOf(puzzle, part) {
  const lanes = puzzle.approaches
    .filter(({ parts }) => parts.includes(part))
    .flatMap((approach) =>
      (approach.kernel ? ["interpreted", "compiled"] : [""]).map((mode) => ({
        approach,
        mode,
        interpreted: mode === "interpreted",
        label: mode ? `${approach.title}, ${mode}` : approach.title,
      })),
    );
  return lanes.map((lane, at) => ({
    ...lane,
    tone: TONES[(lanes.length - 1 - at) % TONES.length],
  }));
}

/**
 * @param {Runner} runner
 * @param {Lane} lane
 * @param {{ budget?: number } & Record<string, unknown>} request for bridge/lap.py
 * @param {(share: number) => void} [advanced]
 * @returns {Promise<Lap>}
 */
export async function runLap(runner, { approach, interpreted }, request, advanced) {
  let [watchdog, began, share, overdue] = [0, 0, 0, false];
  try {
    return await runner.call(
      "lap",
      { ...request, approach: approach.name, interpreted },
      (event) => {
        if (event.type === "progress") {
          share = event.done;
          advanced?.(share);
        } else if (request.budget) {
          clearTimeout(watchdog); // a call that is run again starts twice
          began = performance.now();
          watchdog = setTimeout(
            () => {
              overdue = true;
              runner.cancel();
            },
            (request.budget + GRACE) * 1000,
          );
        }
      },
    );
  } catch (error) {
    const { kind, message } = /** @type {Problem} */ (error);
    if (overdue) return { status: "timed-out", seconds: (performance.now() - began) / 1000, share };
    if (kind === "crashed") return { status: "refused", seconds: 0, message };
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}
