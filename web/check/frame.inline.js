/** All that runs in the sandboxed frame itself: it starts the worker, and gives it the page's port. */

// Chromium starts no module worker in an opaque origin, but a classic one can import a module.
// Pyodide refuses a worker in which importScripts works.
const LOADER = `
self.importScripts = undefined;
onmessage = (event) => {
  const url = URL.createObjectURL(new Blob([event.data], { type: "text/javascript" }));
  import(url).then(() => onmessage(event), reportError);
};`;

addEventListener(
  "message",
  ({ data: source, ports: [toWorker, toFrame] }) => {
    const url = URL.createObjectURL(new Blob([LOADER], { type: "text/javascript" }));
    const worker = new Worker(url, { name: "script" });
    worker.onerror = (event) => toFrame.postMessage(event.message || "The worker could not start.");
    worker.postMessage(source, [toWorker]);
    toFrame.onmessage = () => worker.terminate();
  },
  { once: true },
);

export {};
