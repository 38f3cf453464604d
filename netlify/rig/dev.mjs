// Netlify's own local runtime, on the built project in the current folder. Prints where it is.
import { join } from "node:path";
import { NetlifyDev } from "@netlify/dev";
import { zipFunctions } from "@netlify/zip-it-and-ship-it";
import { serve } from "./loopback.mjs";

// With no token, no linked site and these features off, it calls nothing beyond this machine.
const off = { enabled: false };
const dev = new NetlifyDev({
  apiToken: "",
  aiGateway: off,
  database: off,
  edgeFunctions: off,
  geolocation: off,
  images: off,
  serverAddress: null,
  skipGitignore: true,
});
await dev.start();

const [bundle] = await zipFunctions("build/functions", "bundled", {
  archiveFormat: "none",
  basePath: process.cwd(),
});
const url = await serve(async (request) => {
  return (await dev.handle(request)) ?? new Response(null, { status: 404 });
});
const entry = join(bundle.path, bundle.entryFilename);
console.log(JSON.stringify({ url, blobs: process.env.NETLIFY_BLOBS_CONTEXT, entry, bundle }));
