/** A race's results, in words. */

/** @import { Lane, Lap } from "./laps.js" */
import { duration, grouped, plural } from "../format.js";

/** @param {number} value @param {number} digits */
const rounded = (value, digits) => Number(value.toPrecision(digits));

/** Like `duration`, but down to microseconds and up to any age. @param {number} seconds */
export function time(seconds) {
  if (seconds < 0.000995) return `${Math.max(1, rounded(seconds * 1e6, 2))} µs`;
  if (seconds > 3e19) return `10^${Math.round(Math.log10(seconds / 3.156e7))} years`;
  return duration(seconds);
}

/** @param {number} share */
function percent(share) {
  if (share < 1e-8) return "under a millionth of 1%";
  return `${Math.min(99, share * 100).toLocaleString("en-US", { maximumSignificantDigits: 2 })}%`;
}

/** @param {number} ratio */
export const times = (ratio) => `${grouped(rounded(ratio, 2))} times`;

/** What to say of a run that ran out of time. @param {Lap} lap */
export function howFar({ seconds, share, estimate, slowing }) {
  const stopped = `Out of time after ${time(seconds)}`;
  if (!share) return `${stopped}. It reported no progress, so there is no estimate.`;
  if (!estimate) return `${stopped}, ${percent(share)} done, and too quiet for an estimate.`;
  const whole = estimate < 10 ? `${estimate.toFixed(1)} s` : time(rounded(estimate, 2));
  const trend = slowing ? ", and likely more: it was slowing down" : "";
  return `${stopped}, ${percent(share)} done. Estimate: about ${whole} in all${trend}.`;
}

/**
 * Whether the answers agree, and which came first, once every lane has had its run.
 * @param {[Lane, Lap][]} laps
 * @param {number} lanes how many there are
 * @param {boolean} [stopped] whether a race was cut short
 */
export function verdict(laps, lanes, stopped) {
  const results = laps.filter(([, lap]) => lap.status !== "stopped");
  const finished = results.filter(([, lap]) => lap.status === "finished");
  const answers = new Set(finished.map(([, lap]) => lap.answer));
  if (answers.size > 1)
    return "The answers differ. That is a fault in Two Stars: please report it.";
  if (results.length < lanes) {
    const some = `${results.length} of ${lanes} runs`;
    if (stopped) return `Stopped after ${some}, so there is no winner.`;
    return finished.length > 1 ? `The answers agree so far, after ${some}.` : "";
  }
  if (!finished.length) return "No run reached an answer.";
  const [fastest] = finished.reduce((a, b) => (b[1].seconds < a[1].seconds ? b : a));
  const rest = results.length - finished.length;
  const without = rest ? ` ${plural(rest, "run")} gave no answer.` : "";
  if (finished.length === 1) return `One answer, from ${fastest.label}.${without}`;
  const all = finished.length === 2 ? "Both" : `All ${finished.length}`;
  return `${all} answers agree.${without} Fastest: ${fastest.label}.`;
}
