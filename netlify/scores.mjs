// The leaderboard as a Netlify Function. It holds no rules: Python answers each request, unless it
// has already published the answer.
import { openBlobs } from "./blobs.mjs";
import { publishedReply } from "./published.mjs";
import { askPython } from "./python.mjs";
import built from "./built.json" with { type: "json" };

export const config = {
  path: ["/api/scores", "/api/scores/*"],
  includedFiles: ["./runtime/**"],
  // Python's own limits are for one instance. This one is for all of them together.
  rateLimit: { windowLimit: 120, windowSize: 60, aggregateBy: ["ip", "domain"] },
};

export default async function answer(request, context) {
  // Stores belong to the whole site, so only the name keeps a preview out of production's.
  const blobs = openBlobs(`lantern-clash-${context.deploy?.context || "dev"}`);
  let reply;
  try {
    const body = await publishedReply(request, blobs, built);
    reply = body ? direct(request, 200, body) : await askPython(request, context.ip, blobs, built);
  } catch (error) {
    console.error(error);
    reply = direct(request, 503, built.unreachable);
  }
  return Response.json(reply.body, { status: reply.status, headers: reply.headers });
}

function direct(request, status, body) {
  const headers = new Map(built.headersByOrigin);
  return { status, body, headers: headers.get(request.headers.get("origin")) ?? headers.get(null) };
}
