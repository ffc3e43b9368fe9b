/** All that runs in the sandboxed frame itself: it starts the worker, and gives it the page's port. */

addEventListener(
  "message",
  ({ data, ports: [toWorker, toFrame] }) => {
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module", name: "script" });
    worker.onerror = (event) => toFrame.postMessage(event.message || "The worker could not start.");
    worker.postMessage(null, [toWorker]);
    toFrame.onmessage = () => worker.terminate();
  },
  { once: true },
);

export {};
