/**
 * Downloads a package with micropip, and hands back its files. Nothing of it is imported here: it
 * only ever runs in the sandbox.
 */

import { boot } from "../python/boot.js";

const INSTALL = `
import micropip, site
from pathlib import Path

async def install(name):
    try:
        await micropip.install(name)
    except ValueError:  # no final release has a wheel that runs here
        await micropip.install(name, pre=True)
    root = Path(site.getsitepackages()[0])
    return {str(p.relative_to(root)): p.read_bytes() for p in root.rglob("*") if p.is_file()}

install
`;

self.onmessage = async ({ data: { runtime, name } }) => {
  try {
    const pyodide = await boot(runtime);
    const files = await pyodide.runPython(INSTALL)(name);
    postMessage({ files: files.toJs({ dict_converter: Object.fromEntries }) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
