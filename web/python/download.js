/** Fetches the runtime's files, all at once, for workers to start from. */

import { SITE } from "../site.js";

/**
 * @param {string} url
 * @param {(bytes: number) => void} [onBytes] called for each piece as it arrives
 */
export async function fetched(url, onBytes = () => {}) {
  const name = url.split("/").at(-1);
  const response = await fetch(url).catch(() => {
    throw new Error(`The download of ${name} failed. Check your connection.`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${name}.`);
  }
  return response.body.pipeThrough(
    new TransformStream({
      transform(/** @type {Uint8Array} */ piece, controller) {
        onBytes(piece.length);
        controller.enqueue(piece);
      },
    }),
  );
}

/**
 * An archive of the standard library or a pack of puzzles, unpacked to a plain zip.
 * @param {import("../types").Asset} asset
 * @param {(bytes: number) => void} [onBytes]
 */
export async function library(asset, onBytes) {
  const stream = await fetched(asset.url, onBytes);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @typedef {[name: string, zip: ArrayBuffer]} Pack */
/** @type {Map<string, Pack>} */
const packs = new Map();

/**
 * A year's code. It is kept, so that a replacement worker needs no connection.
 * @param {string} name
 */
export async function pack(name) {
  /** @type {Pack} */
  const found = packs.get(name) ?? [name, await (await library(SITE.packs[name])).arrayBuffer()];
  packs.set(name, found);
  return found;
}

/**
 * All that the solver's worker needs. The interpreter compiles as it arrives, and only once.
 * @param {boolean} whole the whole standard library, not just the part that we are known to use
 * @param {(fraction: number) => void} onProgress
 */
export async function download(whole, onProgress) {
  if (typeof WebAssembly === "undefined")
    throw new Error("This browser has WebAssembly turned off.");
  const { wasm, glue, wheel } = SITE.files;
  const archive = whole ? SITE.files.wholeLibrary : SITE.files.startupLibrary;
  const total = wasm.bytes + glue.bytes + archive.bytes + wheel.bytes;
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    arrived += bytes;
    onProgress(Math.min(1, arrived / total));
  };
  const blob = async (/** @type {Promise<ReadableStream>} */ body) =>
    new Response(await body).blob();
  const headers = { "Content-Type": "application/wasm" };
  const [module, glueBlob, libraryBlob, wheelBlob, worker] = await Promise.all([
    fetched(wasm.url, count).then((body) =>
      WebAssembly.compileStreaming(new Response(body, { headers })),
    ),
    blob(fetched(glue.url, count)),
    library(archive, count),
    blob(fetched(wheel.url, count)),
    blob(fetched(SITE.entries.worker)),
  ]);
  return {
    // Unlike a worker loaded by its URL, one from a blob is bound by the page's security policy.
    workerUrl: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })),
    runtime: { wasm: module, glue: glueBlob, library: libraryBlob, lock: SITE.lock },
    wheel: new File([wheelBlob], wheel.url.split("/").at(-1) ?? ""),
  };
}

/** @typedef {Awaited<ReturnType<typeof download>>} Downloads */
