/** Starts Pyodide in a worker from files that are already in memory, with no request of its own. */

import { loadPyodide } from "pyodide";

/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Module | ArrayBuffer} wasm
 * @property {Blob} glue the JavaScript half of the interpreter
 * @property {Blob} library the standard library and micropip, as a zip of bytecode
 * @property {string} lock
 */

const NOWHERE = "https://pyodide.invalid/"; // a reserved name: these URLs are only ever keys

/** @param {Runtime} runtime */
export async function boot({ wasm, glue, library, lock }) {
  const glueUrl = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const [module, { default: createPyodideModule }] = await Promise.all([
    wasm instanceof WebAssembly.Module ? wasm : WebAssembly.compile(wasm),
    import(glueUrl),
  ]);
  URL.revokeObjectURL(glueUrl);

  // The loader can only fetch its interpreter and library, so stand in for the network meanwhile.
  const real = { fetch: globalThis.fetch, instantiate: WebAssembly.instantiateStreaming };
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? library : null);
  try {
    return await new Promise(
      /** @param {(pyodide: import("pyodide").PyodideAPI) => void} resolve */
      (resolve, reject) => {
        WebAssembly.instantiateStreaming = async (_, imports) => {
          const instance = WebAssembly.instantiate(module, imports);
          instance.catch(reject); // the loader would log this, and wait for ever
          return { module, instance: await instance };
        };
        const where = { indexURL: NOWHERE, packageBaseUrl: NOWHERE, lockFileContents: lock };
        loadPyodide({ ...where, createPyodideModule }).then(resolve, reject);
      },
    );
  } finally {
    globalThis.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiate;
  }
}
