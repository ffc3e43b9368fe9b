/** Registers the service worker, and takes up a new deployment: whole, and never during a run. */

import { Workbox } from "workbox-window";
import { byId } from "../dom.js";
import { banner, message } from "./messages.js";

/** @param {() => boolean} busy */
export async function keepOffline(busy) {
  if (!("serviceWorker" in navigator)) return;
  const whenIdle = (/** @type {() => void} */ action) => {
    if (busy()) setTimeout(() => whenIdle(action), 200);
    else action();
  };
  const workbox = new Workbox("sw.js");
  let controlled = navigator.serviceWorker.controller !== null;
  workbox.addEventListener("waiting", () => {
    const update = () => {
      if (busy()) banner("update", message("notice", "The page will update when this run ends."));
      whenIdle(() => workbox.messageSkipWaiting());
    };
    banner("update", message("notice", "A new version is ready.", [["Update now", update]]));
  });
  // The old build's files go when the new worker takes over, so every open tab follows it.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) whenIdle(() => location.reload());
    controlled = true;
  });
  const registration = await workbox.register({ immediate: true });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {}); // it fails when offline
  });
  await navigator.serviceWorker.ready;
  byId("offline-status").textContent = "Works offline.";
}
