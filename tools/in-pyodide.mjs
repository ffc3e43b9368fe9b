/** Runs a Python script in Pyodide, with a folder mounted as its working directory. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
try {
  // Bytecode is smaller without the columns of each instruction; tracebacks keep their lines.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/mounted", folder);
  pyodide.FS.chdir("/mounted");
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
