// node run.mjs PYODIDE_FOLDER CODE [FOLDER...]: runs Python in that Pyodide. Each FOLDER can be read
// at its usual path.
import { pathToFileURL } from "node:url";

const [runtime, code, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
try {
  const pyodide = await loadPyodide();
  for (const folder of folders) pyodide.mountNodeFS(folder, folder);
  pyodide.runPython(code);
} catch (error) {
  console.error(error.stack);
  process.exit(1);
}
