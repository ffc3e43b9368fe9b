/** A button that starts a job, and stops it while it runs, so that the focus never loses its place. */

/** @import { Session } from "./session.js" */
import { fill, h } from "../dom.js";

/**
 * @param {Session} session
 * @param {{ start: string, stop: string, look: string, about?: string }} words
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
export function jobButton(session, { start, stop, look, about }, job) {
  const button = h("button", { type: "button", class: `button ${look}`, onclick });
  let busy = false;

  /** @param {boolean} now */
  function setBusy(now) {
    busy = now;
    fill(
      button,
      now ? stop : start,
      about && h("span", { class: "visually-hidden" }, `: ${about}`),
    );
  }

  function onclick() {
    if (busy) return session.stop();
    session.run(async (signal) => {
      setBusy(true);
      await job(signal).finally(() => setBusy(false));
    });
  }

  setBusy(false);
  return button;
}
