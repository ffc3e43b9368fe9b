/**
 * Only the garbage collector frees a WebAssembly memory, and an idle worker gives it no cause to
 * run. Large buffers do; being never touched, they take up no real memory.
 */

const PROD_BYTES = 2 ** 28;
const TRIES = 5;

/**
 * Have a memory that a kernel has finished with collected, once the current call has ended.
 * @param {WeakRef<WebAssembly.Memory>} dropped
 */
export async function reclaim(dropped) {
  for (let tries = 0; tries < TRIES; tries++) {
    await new Promise((later) => setTimeout(later, tries * 50));
    try {
      for (let prods = 0; prods < 4; prods++) new ArrayBuffer(PROD_BYTES);
    } catch {
      // A browser that refuses one has collected first.
    }
    if (!dropped.deref()) return;
  }
}
