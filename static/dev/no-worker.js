// `lantern-clash dev` serves this as sw.js, and registers no worker. If `serve` has left one on the
// same port, that would go on showing its own build, so this takes its place and then leaves.
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(
  registration.unregister()
    .then(() => clients.matchAll())
    .then((pages) => Promise.all(pages.map((page) => page.navigate(page.url)))),
);
