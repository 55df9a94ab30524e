/** Runs a Python script on Pyodide. Only that interpreter can compile code for itself, and show what it imports. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, libraries, app] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  // Bytecode is a fifth smaller without the column numbers that a traceback would underline.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/libraries", libraries);
  pyodide.mountNodeFS("/app", app);
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  // Node would print the whole of Pyodide's one line of source.
  console.error(error.message);
  process.exit(1);
}
