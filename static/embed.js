// For the page that embeds Lantern Clash: put it after the game's iframe. It fits the frame to the
// screen, passes shared links in, and offers full screen. With `data-scores="URL"` it also posts
// scores there, for a game built with `--leaderboard host`.
"use strict";
(() => {
  const FRAME = "{{frame}}"; // The build fills in the game's own limits.
  const BUTTON_HEIGHT = 44;
  const PATIENCE_MS = 28_000; // The game waits thirty seconds for the answer.

  const script = document.currentScript;
  const home = new URL(".", script.src);

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();

  function start() {
    const frame = [...document.querySelectorAll("iframe[src]")].find(showsTheGame);
    if (!frame) return console.error(`Lantern Clash: this page has no iframe of ${home}.`);
    if ("embedded" in frame.dataset) return; // The script was pasted twice.
    frame.dataset.embedded = "";
    fitToScreen(frame, offerFullScreen(frame) ? BUTTON_HEIGHT : 0);
    passLinksIn(frame);
    if (script.dataset.scores) postScores(frame, script.dataset.scores);
  }

  function showsTheGame(frame) {
    const withoutEnding = (url) => url.replace(/[?#].*/, "").replace(/\/(index\.html)?$/, "");
    return withoutEnding(frame.src) === withoutEnding(home.href);
  }

  // The frame ends at the bottom of the first screen. If the page leaves too little room for that,
  // it is as high as the page's own bars leave clear, for the player to scroll to.
  function fitToScreen(frame, reserved) {
    Object.assign(frame.style, { display: "block", width: "100%", border: "0" });
    const fit = () => {
      if (document.fullscreenElement) return;
      const { top, width } = frame.getBoundingClientRect();
      // Unlike innerHeight, this holds still while a phone's address bar slides away.
      const screen = Math.min(document.documentElement.clientHeight, innerHeight);
      const shortest = width < FRAME.narrowBelow ? FRAME.shortestIfNarrow : FRAME.shortest;
      const { above, below } = barsOver(frame, screen);
      const clear = screen - above - below;
      const room = Math.min(screen - below - (top + scrollY), clear);
      const height = [room - reserved, room].find((each) => each >= shortest) ?? Math.max(clear, FRAME.shortest);
      frame.style.scrollMargin = `${above}px 0 ${below}px`;
      frame.style.height = `${Math.floor(Math.min(height, FRAME.tallest))}px`;
    };
    fit();
    for (const event of ["load", "resize", "fullscreenchange"]) addEventListener(event, fit);
  }

  // How much of the screen's top and bottom stays covered, however the page is scrolled.
  function barsOver(frame, screen) {
    const { left, right } = frame.getBoundingClientRect();
    const middle = (left + right) / 2;
    const bars = { above: 0, below: 0 };
    for (const element of document.body.querySelectorAll("*")) {
      const style = getComputedStyle(element);
      const sticks = style.position === "sticky" && element.parentElement.contains(frame);
      if (!(sticks || style.position === "fixed") || style.visibility !== "visible" || style.opacity === "0") continue;
      const box = element.getBoundingClientRect();
      if (element.contains(frame) || box.left > middle || box.right <= middle) continue;
      // A sticky bar may not have reached its edge yet. An edge that it does not stick to gives NaN.
      const reach = sticks
        ? { above: parseFloat(style.top) + box.height, below: parseFloat(style.bottom) + box.height }
        : { above: box.bottom, below: screen - box.top };
      for (const edge in bars) {
        // Anything deeper is a dialog or a backdrop.
        if (box.height && reach[edge] < screen / 3) bars[edge] = Math.max(bars[edge], reach[edge]);
      }
    }
    return bars;
  }

  function offerFullScreen(frame) {
    if (!document.fullscreenEnabled) return false; // As on an iPhone.
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "lantern-clash-full-screen", textContent: "Full screen" });
    Object.assign(button.style, { display: "block", height: `${BUTTON_HEIGHT}px`, margin: "0 0 0 auto" });
    button.onclick = () => frame.requestFullscreen().then(() => frame.focus());
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow || data?.type !== "language") return;
      Object.assign(button, { lang: data.code, textContent: data.fullScreen });
    });
    frame.after(button);
    return true;
  }

  // The frame is put in afresh, which adds nothing to this page's history. Only to change its
  // fragment would not do: that is lost if the frame has not yet loaded.
  function passLinksIn(frame) {
    const pass = () => {
      if (!/^#(deal|watch)=/i.test(location.hash)) return;
      const placeholder = document.createComment("");
      frame.replaceWith(placeholder);
      frame.src = frame.src.replace(/#.*/, "") + location.hash;
      placeholder.replaceWith(frame);
      frame.scrollIntoView({ block: "nearest" });
      // A reload should go on from where the player is, and not open the link again.
      history.replaceState(history.state, "", location.pathname + location.search);
    };
    pass();
    addEventListener("hashchange", pass);
  }

  function postScores(frame, url) {
    // A frame sandboxed without allow-same-origin has no origin: it is known by its window alone.
    const opaque = frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-same-origin");
    addEventListener("message", async ({ source, origin, data }) => {
      if (source !== frame.contentWindow || origin !== (opaque ? "null" : home.origin)) return;
      if (data?.game !== "lantern-clash" || data.version !== 1 || data.type !== "post") return;
      const reply = (type, details) => {
        const message = { game: "lantern-clash", version: 1, type, id: data.id, ...details };
        source.postMessage(message, opaque ? "*" : home.origin);
      };
      reply("posting");
      reply("posted", await post(url, { name: data.name, record: data.record }));
    });
  }

  async function post(url, score) {
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(score),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      return { status: response.status, body: await response.json().catch(() => null) };
    } catch {
      const reason = { code: "service-unreachable", values: {} };
      return { status: 502, body: { error: "The arcade could not reach its leaderboard.", reason } };
    }
  }
})();
