// Runs pack.py inside Pyodide, as only the browser's own Python can write its bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder] = process.argv.slice(2);
// A fixed seed makes builds repeat. Debug ranges, the columns in a traceback, are a quarter of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: `${folder}/in/python_stdlib.zip` });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
