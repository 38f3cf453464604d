// Looks up a reply that Python has already written. See stores/blobs/published.py.
const ATTEMPTS = 5;

// Undefined if there is none, so that Python answers.
export async function publishedReply(request, blobs, { path, blank }) {
  const { pathname, search } = new URL(request.url);
  if (!["GET", "HEAD"].includes(request.method) || pathname !== path) return;
  const { stamp, queries, replies } = (await newestTable(blobs)) ?? blank;
  if (stamp !== blank.stamp) return;
  const today = new Date(Date.now()).toJSON().slice(0, 10);
  return replies[queries[search]]?.find(([lastDay]) => today <= lastDay)?.[1];
}

async function newestTable(blobs) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [newest] = (await blobs.list("boards/")).filter((key) => /\/\d+$/.test(key)).sort();
    if (!newest) return null;
    const text = await blobs.get(newest);
    if (text) return JSON.parse(text); // Otherwise a newer one replaced it a moment ago.
  }
  throw new Error("The boards were replaced faster than they could be read.");
}
