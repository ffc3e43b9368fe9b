/** The payload of a share link: parameters and perhaps the input. See docs/formats.md. */

/** @import { Changes } from "../types" */
/** @typedef {{params: Changes, text?: string}} Shared */

const VERSION = "1";
const MOST_CHARACTERS = 100_000;
const MOST_BYTES = 4_000_000; // once unpacked

export class LinkError extends Error {}

/** @param {Shared} shared */
export async function pack(shared) {
  const plain = new Blob([JSON.stringify(shared)]);
  const packed = plain.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const payload = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (payload.length > MOST_CHARACTERS || plain.size > MOST_BYTES) {
    throw new LinkError("This input is too large for a link. Share the link without it.");
  }
  return payload;
}

/**
 * @param {string} payload
 * @returns {Promise<Shared>}
 */
export async function unpack(payload) {
  const tooLarge = new LinkError("This link is too large to open.");
  if (payload.length > MOST_CHARACTERS) throw tooLarge;
  const [, version, data] = /^(\d+)\.(.*)$/.exec(payload) ?? [];
  if (Number(version) > Number(VERSION)) {
    throw new LinkError("This link was made by a newer version of Two Stars. Reload to update.");
  }
  let size = 0;
  const limit = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, controller) {
      size += piece.length;
      if (size > MOST_BYTES) controller.error(tooLarge);
      else controller.enqueue(piece);
    },
  });
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream();
    const plain = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const { params, text } = await new Response(plain).json();
    const values = Object.values(params).flatMap((given) => Object.values(given));
    const sound =
      values.every(Number.isSafeInteger) && ["string", "undefined"].includes(typeof text);
    if (version === VERSION && sound) return { params, text };
  } catch {
    if (size > MOST_BYTES) throw tooLarge;
  }
  throw new LinkError("This link is damaged. Part of it may have been cut off when it was copied.");
}
