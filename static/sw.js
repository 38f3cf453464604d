// Keeps one whole version of the game for offline play. The build fills in the next four lines.
const VERSION = "{{version}}";
const ASSETS = "{{assets}}";
const LANGUAGES = "{{language files}}"; // By code, each file and its hash.
const OFFLINE_BOARD = "{{offline}}";

// Caches belong to the whole origin, which other games, or other copies of this one, may share.
const HOME = registration.scope;
const PREFIX = `lantern-clash ${HOME} `;
const CACHE = PREFIX + VERSION;

const PATIENCE_MS = 400;

// An asset is named after its content, so any version's copy of it will do.
const isAsset = (url) => url.startsWith(HOME) && /^assets\/\w[\w-]*-[0-9a-f]{12}[./]/.test(url.slice(HOME.length));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(url) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// Fetches whatever is missing, and fails unless every file is whole and of this version.
// Of the languages, that is the one `inUse` and each that was in use before, in any version.
async function keepEverything(inUse) {
  const cache = await caches.open(CACHE);
  const files = Object.entries(ASSETS);
  for (const [code, its] of Object.entries(LANGUAGES)) {
    const mark = `${HOME}language/${code}`;
    if (code !== inUse && !(await kept(mark))) continue;
    files.push(...its);
    await cache.put(mark, new Response());
  }
  const missing = async (url) => !(await cache.match(url, { ignoreVary: true }));
  await Promise.all(files.map(async ([path, integrity]) => {
    const url = HOME + path;
    if (!(await missing(url))) return;
    const download = (cache) => fetch(url, { integrity, cache });
    const unchanged = isAsset(url) ? await kept(url) : undefined;
    await cache.put(url, unchanged ?? (await download("force-cache").catch(() => download("reload"))));
  }));
  if (await missing(HOME)) {
    // Some hosts add to HTML on its way out, so the page is known by its version, not by a hash.
    const fetched = await fetch(HOME + "index.html", { cache: "no-cache" });
    const text = await fetched.text();
    if (!text.includes(VERSION) || !text.includes("</html>")) throw new Error("The page is not this version's.");
    // A new response, as one that came through a redirect may not answer a navigation.
    await cache.put(HOME, new Response(text, { headers: fetched.headers }));
  }
}

// The kept page, with the headers that the host sends now, so that an owner's fix to them arrives.
// If the host is slow or out of reach, it comes with the headers that were kept.
async function page(event) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(HOME, { ignoreVary: true });
  if (!stored) return undefined;
  const body = await stored.blob();
  const asStored = new Response(body, { headers: stored.headers });
  const refreshed = fetch(event.request.url, { method: "HEAD", cache: "no-store" }).then(async ({ ok, headers }) => {
    if (!ok || !headers.get("Content-Type")?.startsWith("text/html")) return asStored;
    await cache.put(HOME, new Response(body, { headers }));
    return new Response(body, { headers });
  }).catch(() => asStored);
  event.waitUntil(refreshed);
  return Promise.race([refreshed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, asStored))]);
}

// A running game asks for no more of its code, so a new version can take over without disturbing it.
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
onmessage = (event) => event.waitUntil(keepEverything(event.data).then(() => event.source.postMessage(VERSION)));

onfetch = (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  const answer = (lookup) => event.respondWith(lookup.catch(() => null).then((found) => found ?? fetch(request)));
  if (request.method !== "GET") return;
  if (url === HOME || url === HOME + "index.html") answer(page(event));
  else if (url === HOME + "licences.txt") answer(caches.match(url, { cacheName: CACHE, ignoreVary: true }));
  else if (isAsset(url)) answer(kept(url));
  else if (url === HOME + "board/" || url === HOME + "board/index.html") {
    const headers = { "Content-Type": "text/html" };
    event.respondWith(fetch(request).catch(() => new Response(OFFLINE_BOARD, { headers })));
  }
};
