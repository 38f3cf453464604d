// Starts Python when it is first needed, and passes requests to leaderboard/web/netlify.py.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const RUNTIME = new URL("runtime/", import.meta.url);
const services = new Map(); // By the store's name.
let python;

export async function askPython(request, address, blobs, built) {
  const service = await serviceFor(blobs, built.config);
  const url = new URL(request.url);
  const head = {
    method: request.method,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(request.headers),
    address: address ?? "",
  };
  // Cut before it enters Python, whose memory never shrinks.
  const body = new Uint8Array(await request.arrayBuffer()).subarray(0, built.largestPost + 1);
  return JSON.parse(await service(JSON.stringify(head), body));
}

async function serviceFor(blobs, config) {
  python ??= restorePython().catch((error) => {
    python = undefined; // So that the next request tries again.
    throw error;
  });
  const { start } = await python;
  if (!services.has(blobs.name)) {
    const settings = { ...config, owner_secret: process.env.LANTERN_CLASH_OWNER_SECRET ?? "" };
    services.set(
      blobs.name,
      start(blobs, JSON.stringify(settings), () => Date.now()),
    );
  }
  return services.get(blobs.name);
}

// The build saved Python's memory with everything imported, which spares seconds of compiling.
async function restorePython() {
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME));
  const { default: createModule } = await import(new URL("pyodide.asm.mjs", RUNTIME));
  const memory = await readFile(new URL("memory.bin", RUNTIME));
  const pyodide = await loadPyodide({
    indexURL: fileURLToPath(RUNTIME),
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      module._malloc(memory.length); // Pyodide does not grow its memory to fit a snapshot.
      return module;
    },
  });
  pyodide.mountNodeFS("/app", fileURLToPath(new URL("app", RUNTIME)));
  return pyodide.pyimport("lantern_clash.leaderboard.web.netlify");
}
