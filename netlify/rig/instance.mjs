// One instance of the bundled Function that stays warm, as on Netlify's service.
//
// @netlify/dev starts a new instance for every request. This calls the same bundle through the
// same library, with that runtime's Blobs server, but keeps it. Tests steer it by these headers:
//   Test-Now              the time, in milliseconds
//   Test-Secret           the owner's secret
//   Test-Die-After-Writes kill -9 once this many writes have reached the store
// Each reply says how many calls it made to the store, and whether Python has started.
import { pathToFileURL } from "node:url";
import lambdaLocal from "lambda-local";
import { serve } from "./loopback.mjs";

let storeCalls = 0;
let writesLeft = Infinity;
const realFetch = fetch;
globalThis.fetch = async (request) => {
  storeCalls++;
  const response = await realFetch(request);
  if (request.method === "PUT" && --writesLeft === 0) process.kill(process.pid, "SIGKILL");
  return response;
};

let pythonStarted = false;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (source, imports) => {
  pythonStarted ||= source.byteLength > 1e6; // Node's own HTTP parser is WebAssembly too, but small.
  return instantiate(source, imports);
};

const realNow = Date.now;
const lambdaFunc = await import(pathToFileURL(process.argv[2]));
lambdaLocal.getLogger().level = "alert";

async function invoke(request) {
  const headers = Object.fromEntries(request.headers);
  Date.now = headers["test-now"] ? () => Number(headers["test-now"]) : realNow;
  process.env.LANTERN_CLASH_OWNER_SECRET = decodeURIComponent(headers["test-secret"] ?? "");
  writesLeft = Number(headers["test-die-after-writes"] ?? Infinity);
  storeCalls = 0;

  const event = {
    rawUrl: request.url,
    httpMethod: request.method,
    headers,
    body: Buffer.from(await request.arrayBuffer()).toString("base64") || null,
    isBase64Encoded: true,
  };
  const result = await lambdaLocal.execute({
    event,
    lambdaFunc,
    timeoutMs: 60_000,
    verboseLevel: 3,
  });
  const replyHeaders = { ...result.headers, ...result.multiValueHeaders };
  const response = new Response(result.body, { status: result.statusCode, headers: replyHeaders });
  response.headers.delete("x-nf-fetch-timing"); // For Netlify's own use, and very long.
  response.headers.set("Test-Store-Calls", storeCalls);
  response.headers.set("Test-Python-Started", pythonStarted);
  return response;
}

// An instance takes one request at a time.
let queue = Promise.resolve();
console.log(
  JSON.stringify({ url: await serve((request) => (queue = queue.then(() => invoke(request)))) }),
);
