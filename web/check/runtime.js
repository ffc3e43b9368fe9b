/** The files that a Python with the whole standard library starts from. They are fetched once. */

import { fetched, library } from "../python/download.js";
import { SITE } from "../site.js";

/** @type {Promise<import("../python/boot.js").Runtime> | undefined} */
let loading;

export function wholeRuntime() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} entry the name of a *.entry.js */
export async function workerSource(entry) {
  return new Response(await fetched(SITE.entries[entry])).text();
}

async function load() {
  const body = async (/** @type {string} */ url) => new Response(await fetched(url));
  // As bytes, since a compiled module cannot be sent to another origin.
  const [wasm, glue, whole] = await Promise.all([
    body(SITE.files.wasm.url).then((response) => response.arrayBuffer()),
    body(SITE.files.glue.url).then((response) => response.blob()),
    library(SITE.files.wholeLibrary),
  ]);
  return { wasm, glue, library: whole, lock: SITE.lock };
}
