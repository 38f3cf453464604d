// Makes the two parts of the Netlify Function that need Node: see ../function.py.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const [job] = process.argv.slice(2);

// With its client inside, the Function's folder works wherever it is put.
await build({
  entryPoints: [join(job, "in", "blobs.mjs")],
  nodePaths: [fileURLToPath(new URL("../../../../netlify/node_modules", import.meta.url))],
  outfile: join(job, "out", "blobs.mjs"),
  bundle: true,
  minifyWhitespace: true, // Also leaves out the comments that name this machine's paths.
  platform: "node",
  format: "esm",
});

const pyodide = await loadPyodide({ _makeSnapshot: true });
pyodide.mountNodeFS("/app", join(job, "in", "app"));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/app")
from lantern_clash.leaderboard.web import netlify
netlify.warm_up()
`);
writeFileSync(join(job, "out", "memory.bin"), pyodide.makeMemorySnapshot());
