/** The solver's worker: starts Python, then passes each request to the bridge. */

import { boot } from "./boot.js";
import { reclaim } from "./reclaim.js";

Object.assign(self, {
  reclaim: (/** @type {WeakRef<WebAssembly.Memory>} */ memory) => void reclaim(memory),
});

/** @type {(operation: string, request: string, send: (event: string) => void) => string} */
let handle;
/** @type {(pack: import("./download.js").Pack) => void} */
let mount;

/** @param {{runtime: import("./boot.js").Runtime, wheel: File, life: string}} message */
async function start({ runtime, wheel, life }) {
  // The page waits for this lock, which comes free only when the worker is gone.
  await new Promise((held) => {
    const holding = navigator.locks?.request(life, () => new Promise(() => held(null)));
    if (holding) holding.catch(held);
    else held(null);
  });
  const pyodide = await boot(runtime);
  pyodide.FS.writeFile(`/tmp/${wheel.name}`, new Uint8Array(await wheel.arrayBuffer()));
  handle = await pyodide.runPythonAsync(`
    import micropip, os, site
    await micropip.install("emfs:/tmp/${wheel.name}", deps=False)
    os.remove("/tmp/${wheel.name}")
    site.addsitedir(site.getsitepackages()[0])
    from twostars.bridge import handle
    handle
  `);
  const mounted = pyodide.pyimport("twostars.catalog.packs").mount;
  mount = ([name, zip]) => {
    pyodide.FS.writeFile(`/tmp/${name}.zip`, new Uint8Array(zip), { canOwn: true });
    mounted(name, `/tmp/${name}.zip`);
  };
  postMessage({ ready: true });
  handle("warm", "{}", () => {});
}

self.onmessage = async ({ data }) => {
  try {
    if (data.runtime) return await start(data);
    const { id, operation, request, packs } = data;
    packs.forEach(mount);
    const reply = handle(operation, request, (event) => postMessage({ id, event }));
    postMessage({ id, reply });
  } catch (error) {
    console.error(error);
    const message = error instanceof Error ? error.message : String(error);
    const missing = /^ModuleNotFoundError: .*/m.exec(message)?.[0];
    postMessage({ fatal: missing ?? message.trim().split("\n").at(-1) });
  }
};
