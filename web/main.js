/** Starts the page: loads Python, and connects the controls. */

import { byId } from "./dom.js";
import { Runner } from "./runner.js";
import { App } from "./shell/app.js";
import { Batch } from "./shell/batch.js";
import { decodeRequest, watchForFiles } from "./shell/files.js";
import { banner, tell } from "./shell/messages.js";
import { drawStatus } from "./shell/status.js";
import { Store } from "./shell/storage.js";
import { SITE } from "./site.js";

const OFFLINE_AFTER_MS = 1500; // caching the whole site must not hold up the first solve
/** A view may be in the middle of a run between two of its calls. */
const BUSY = ".progress:not([hidden])";

const runner = new Runner();
const store = new Store(() => localStorage);
const app = new App(runner, store);
const { desk } = app;
const spoilers = byId("no-spoilers", HTMLInputElement);

const batch = new Batch({
  runner,
  store,
  busy: () => !runner.idle || byId("view").querySelector(BUSY) !== null,
  open(sheet) {
    app.bring(sheet);
    byId("input").focus();
  },
});

function startPython() {
  let first = true;
  runner.onStatus = (status) => {
    drawStatus(status, () => runner.start());
    if (status.state !== "ready" || !first) return;
    first = false;
    setTimeout(() => {
      import("./shell/offline.js")
        .then(({ keepOffline }) =>
          keepOffline(() => !runner.idle || !!document.querySelector(BUSY)),
        )
        .catch(() => byId("offline-status").replaceChildren("Not available offline."));
    }, OFFLINE_AFTER_MS);
  };
  runner.onReplaced = (why) => tell("worker", "problem", why);
  runner.start();
}

/** On a phone the answers lie below the input, and may be out of sight. */
function showAnswers() {
  if (matchMedia("(min-width: 860px)").matches) return;
  byId("answers").scrollIntoView({ block: "nearest" });
}

function drawSpoilers() {
  spoilers.checked = store.noSpoilers;
  spoilers.ariaChecked = `${store.noSpoilers}`;
  app.solving.cover();
  batch.redraw();
}

function drawSaved() {
  app.calendar.showStars(SITE.catalogue.map(({ id }) => [id, store.stars(id)]));
  drawSpoilers();
}

/** @param {string} name a record that this tab or another has written */
function drawRecord(name) {
  if (name === "settings") {
    drawSpoilers();
    return app.coverView();
  }
  app.calendar.showStars([[name, store.stars(name)]]);
  if (name === desk.name) app.drawNotes();
}

function offerOtherTabs() {
  const load = () => {
    desk.open(desk.puzzle, desk.chosenBy);
    app.resume();
  };
  const text = "Another tab has changed what is saved here. This tab still shows its own version.";
  if (desk.outdated) tell("tabs", "notice", text, [["Load the other tab's", load]]);
  else banner("tabs", null);
}

function connectStorage() {
  /** @param {string | null} why */
  const unsaved = (why) => {
    if (why) tell("storage", "notice", `Your work will not outlast this tab: ${why}.`);
    else banner("storage", null);
  };
  if (!store.available) unsaved("this browser's storage is blocked");
  window.addEventListener("storage", (event) => store.hear(event));
  store.onWritten = (name, why) => {
    unsaved(why);
    drawRecord(name);
  };
  store.onChanged = (name) => {
    drawRecord(name);
    if (name === desk.name) offerOtherTabs();
  };
  store.onForgotten = () => {
    batch.close();
    app.solving.forget();
    history.replaceState(null, "", "#/");
    app.follow();
    drawSaved();
  };
  desk.onClash = () =>
    tell("tabs", "notice", "What another tab had saved here is now under “Earlier versions”.");
  spoilers.onchange = () => {
    store.noSpoilers = spoilers.checked;
  };
  byId("forget").onclick = () => {
    if (confirm("Forget every input, script, star and setting saved in this browser?"))
      store.forget();
  };
  drawSaved();
}

function connectControls() {
  byId("solve").onclick = () => {
    app.solve();
    requestAnimationFrame(showAnswers);
  };
  byId("input").onpaste = () => setTimeout(showAnswers);
  byId("cancel").onclick = () => runner.cancel();
  byId("sample").onclick = () => app.sample(false).then(showAnswers);
  byId("long-run").onclick = () => app.sample(true).then(showAnswers);
  byId("tabs").onclick = (event) => {
    const view = event.target instanceof Element && event.target.closest("a")?.dataset.view;
    if (!view || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.chooseView(view);
    byId("tabs").scrollIntoView({ block: "nearest" });
  };
  window.addEventListener("keydown", (event) => {
    const inView = event.target instanceof Node && byId("view").contains(event.target);
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !inView) app.solve();
  });
  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    const taken = event.target instanceof Element && event.target.closest("#view, input, textarea");
    if (text && !taken) app.write(text, true, true);
  });
  window.addEventListener("popstate", () => app.follow());
  const refuse = (/** @type {string} */ message) =>
    app.solving.report({ kind: "input", message, line: null });
  watchForFiles((files) => {
    if (files.length > 1) return batch.run(files);
    decodeRequest(files[0].file).then(
      (request) => app.openFile(files[0].name, request),
      (error) => refuse(error.message),
    );
  }, refuse);
}

startPython();
connectStorage();
connectControls();
const early = app.box.text; // pasted before this script had loaded
app.follow().then(() => early && app.write(early, true, true));
