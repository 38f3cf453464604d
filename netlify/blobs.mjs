// The four calls that the leaderboard makes to Netlify Blobs.
import { getStore } from "@netlify/blobs";

// The client would retry for 25 s, and the player should hear of trouble before the game gives up.
const PATIENCE_MS = 12_000;

export function openBlobs(name) {
  // Opened for each call, as a warm instance outlives the token that it started with.
  const store = () => getStore({ name, consistency: "strong" });
  return {
    name,
    get: (key) => inTime(store().get(key)),
    set: (key, text) => inTime(store().set(key, text)),
    delete: (key) => inTime(store().delete(key)),
    list: async (prefix) => (await inTime(store().list({ prefix }))).blobs.map(({ key }) => key),
  };
}

function inTime(call) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error("It took too long."));
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
