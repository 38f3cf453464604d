// Keeps one whole version of the game for offline play. The build fills in the next two lines.
const VERSION = "{{version}}";
const ASSETS = "{{assets}}";

// Caches belong to the whole origin, which other games, or other copies of this one, may share.
const HOME = registration.scope;
const PREFIX = `lantern-clash ${HOME} `;
const CACHE = PREFIX + VERSION;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(url) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// Fetches whatever is missing, and fails unless every file is whole and of this version.
async function keepEverything() {
  const cache = await caches.open(CACHE);
  const missing = async (url) => !(await cache.match(url, { ignoreVary: true }));
  await Promise.all(Object.entries(ASSETS).map(async ([path, integrity]) => {
    const url = HOME + path;
    if (!(await missing(url))) return;
    const download = (cache) => fetch(url, { integrity, cache });
    await cache.put(url, (await kept(url)) ?? (await download("force-cache").catch(() => download("reload"))));
  }));
  if (await missing(HOME)) {
    // Some hosts add to HTML on its way out, so the page is known by its version, not by a hash.
    const page = await fetch(HOME + "index.html", { cache: "no-cache" });
    const text = await page.text();
    if (!text.includes(VERSION) || !text.includes("</html>")) throw new Error("The page is not this version's.");
    // A new response, as one that came through a redirect may not answer a navigation.
    await cache.put(HOME, new Response(text, { headers: page.headers }));
  }
}

// A running game makes no requests, so a new version can take over without disturbing it.
oninstall = (event) => {
  // Unless told this, Chromium also asks the network for the page while the worker wakes.
  event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" }).catch(() => {});
  event.waitUntil(keepEverything().then(() => skipWaiting(), async (error) => {
    await caches.delete(CACHE);
    throw error;
  }));
};

// The version before this one stays, for a page that is still loading it.
onactivate = (event) => event.waitUntil(
  ownCaches().then((names) => {
    const stale = names.filter((name) => name !== CACHE).slice(0, -1);
    return Promise.all(stale.map((name) => caches.delete(name)));
  }),
);

// Checked on each visit, as a careless neighbour on the origin may have emptied every cache.
onmessage = (event) => event.waitUntil(keepEverything().then(() => event.source.postMessage(VERSION)));

onfetch = (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  const answer = (lookup) => event.respondWith(lookup.catch(() => null).then((found) => found ?? fetch(request)));
  if (request.method !== "GET") return;
  if (url === HOME || url === HOME + "index.html") answer(caches.match(HOME, { cacheName: CACHE, ignoreVary: true }));
  else if (url.startsWith(HOME) && /^assets\/\w[\w-]*-[0-9a-f]{12}[./]/.test(url.slice(HOME.length))) answer(kept(url));
};
