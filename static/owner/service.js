// Requests to /api/scores/owner. The secret stays in this page.
import { TEXT } from "./text.js";

const PATIENCE_MS = 40_000;
// At most 90 requests a minute, of the 120 that Netlify allows an address. The first 30 do not wait.
const GAP_MS = 1000;
const BURST = 30;

let secret = "";
let due = -Infinity;

// A failure whose message is for the owner. With no status, no answer came.
export class Trouble extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  // The service may have done what was asked, or a part of it.
  get uncertain() {
    return !this.status || this.status >= 500;
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function useSecret(text) {
  secret = text;
}

export async function ask(path, query = {}, body) {
  const now = performance.now();
  due = Math.max(due, now - BURST * GAP_MS) + GAP_MS;
  if (due > now) await pause(due - now);

  const response = await send(path, query, body).catch(() => {
    throw new Trouble(TEXT.unreachable);
  });
  const { ok, status } = response;
  // The host's own error pages are not JSON.
  const answer = await response.json().catch(() => null);
  if (ok && answer) return answer;
  if (ok) throw new Trouble(TEXT.unreachable);
  // Only the owner's routes give a `code`, so a 404 without one means that there are none.
  if (status === 404 && answer?.code === undefined) throw new Trouble(TEXT.switchedOff, 403);
  throw new Trouble(answer?.error ?? (status === 429 ? TEXT.tooMany : TEXT.unreachable), status);
}

function send(path, query, body) {
  const url = new URL(document.querySelector("main").dataset.scores, location);
  url.pathname = url.pathname.replace(/\/?$/, `/owner${path}`);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  return fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${encodeURIComponent(secret)}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify(body),
    credentials: "same-origin", // A private site on Netlify needs its login.
    signal: request.signal,
  });
}

// Every order is safe to repeat, so a second try finds out what became of an unanswered one.
export async function give(order, isRepeat = false) {
  try {
    return await ask("", {}, order);
  } catch (trouble) {
    const isSoAlready = trouble.status === 404 && (order.remove || order.unblock);
    if (isSoAlready) return {};
    if (isRepeat) throw new Trouble(TEXT.uncertain);
    if (trouble.uncertain) return give(order, true);
    throw trouble;
  }
}
