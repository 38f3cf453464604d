// For `lantern-clash dev`, in place of boot.js: reloads on a save, and says why a start failed.
"use strict";
(() => {
  const POLL_MS = 250;
  const POLL_STOPPED_SERVER_MS = 3000; // Each failed request is a line in the console.
  const { version } = document.currentScript.dataset;
  const root = document.documentElement;

  async function poll() {
    const response = await fetch("/version").catch(() => null);
    if (response?.ok && (await response.text()) !== version) location.reload();
    else setTimeout(poll, response ? POLL_MS : POLL_STOPPED_SERVER_MS);
  }
  poll();

  // The page shows the last frame of the traceback, and the console has it all.
  function fail(error) {
    if (root.dataset.phase !== "loading") return;
    root.dataset.phase = "failed";
    const cause = document.getElementById("failure-cause");
    cause.textContent = error.message.slice(error.message.lastIndexOf('  File "'));
    cause.style = "display: block; white-space: pre-wrap; font-family: monospace; text-align: left";
    document.getElementById("retry").onclick = () => location.reload();
  }

  addEventListener("DOMContentLoaded", async () => {
    const core = document.querySelector("script[src$='/core.js']");
    if (!core) return;
    const { hooks } = await import(core.src);
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => {
        console.error(error);
        if (error instanceof Error) fail(error);
      };
    });
  });
})();
