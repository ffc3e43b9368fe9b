/** Keeps the offline copy, and takes up a new deployment: whole, and never during a run. */

import { messageSW, Workbox } from "workbox-window";
import { byId, fill, h } from "../dom.js";
import { banner, message } from "./messages.js";

const SAVING = "Saving a copy for offline use…";

/** @param {() => boolean} busy */
export async function keepOffline(busy) {
  if (!("serviceWorker" in navigator)) return;
  const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
  let wanted = !connection?.saveData;
  /** @type {Workbox | undefined} */
  let workbox;

  /** Fetch what the copy lacks, if that is wanted, and say whether it is whole. */
  async function look() {
    const known = await navigator.serviceWorker.getRegistration();
    const ours = known?.scope === new URL(".", location.href).href ? known : undefined;
    if (!wanted && !ours) return offer();
    if (!ours?.active) say(SAVING);
    if (workbox && ours) {
      ours.update().catch(() => {}); // it fails when offline
    } else {
      workbox = followUpdates(busy);
      await workbox.register({ immediate: true });
    }
    const worker = await activeWorker();
    const whole = worker && (await messageSW(worker, { type: "IS_WHOLE", refill: wanted }));
    if (whole) say("Works offline.");
    else offer();
  }

  function offer() {
    const onclick = () => {
      wanted = true;
      say(SAVING);
      check();
    };
    const label = wanted ? "Save a copy" : "Keep a copy for offline use";
    const button = h("button", { type: "button", class: "button quiet", onclick }, label);
    say(wanted && "Not available offline. ", button);
  }

  const check = () => look().catch(offer);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  window.addEventListener("online", check);
  reloadOnTakeover(busy);
  await check();
}

/** @param {import("../dom.js").Child[]} content */
const say = (...content) => fill(byId("offline-status"), ...content);

/** The worker in charge, once a first one has installed; null if that failed. */
async function activeWorker() {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated" ? worker : null;
}

/** @param {() => boolean} busy */
function followUpdates(busy) {
  const workbox = new Workbox("sw.js");
  const update = () => {
    if (busy()) banner("update", message("notice", "The page will update when this run ends."));
    whenIdle(busy, () => workbox.messageSkipWaiting());
  };
  workbox.addEventListener("waiting", () => {
    banner("update", message("notice", "A new version is ready.", [["Update now", update]]));
  });
  return workbox;
}

/**
 * The old build's files go when the new worker takes over, so every open tab follows it.
 * @param {() => boolean} busy
 */
function reloadOnTakeover(busy) {
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) whenIdle(busy, () => location.reload());
    controlled = true;
  });
}

/**
 * @param {() => boolean} busy
 * @param {() => void} action
 */
function whenIdle(busy, action) {
  if (busy()) setTimeout(() => whenIdle(busy, action), 200);
  else action();
}
