// Lists, removes, blocks and downloads, through /api/scores/owner. The secret stays in this page.
const PATIENCE_MS = 40_000;
const PAGE_SIZE = 50;

const TEXT = {
  working: "One moment…",
  switchedOff:
    "This page is switched off. To switch it on, set the environment variable LANTERN_CLASH_OWNER_SECRET to a long secret, and deploy or start the game again.",
  unreachable: "The leaderboard could not be reached. Please try again.",
  details: ({ sparks, duel, time }) => `Sparks: ${sparks} · ${duel} · ${time}`,
  daily: (day) => `daily duel of ${day}`,
  hidden: "Blocked",
  confirmRemoval: ({ name, sparks }) =>
    `Remove the score of ${sparks} by ${name}? This is for good.`,
  removed: (name) => ["Removed a score by ", nickname(name), "."],
  blocked: (name, count) => ["Blocked ", nickname(name), `. Scores hidden: ${count}.`],
  blockedNobody: (name) => [
    "Blocked ",
    nickname(name),
    ". Nobody has posted under that name. Is it spelt right?",
  ],
  blockedAlready: (name) => [nickname(name), " was already blocked."],
  unblocked: (name, count) => ["Unblocked ", nickname(name), `. Scores restored: ${count}.`],
  downloaded: (count) => `Downloaded. Scores in the file: ${count}.`,
};

const byId = (id) => document.getElementById(id);
let secret = "";
let shown = { name: "", skip: 0 };
let busy = false;

class Refused extends Error {}

// A name within a sentence, marked so that page translators leave it as it was typed.
function nickname(name) {
  const node = document.createElement("bdi");
  node.textContent = name;
  node.setAttribute("translate", "no");
  return node;
}

async function ask(path, { query = {}, order } = {}) {
  const url = new URL(document.querySelector("main").dataset.scores, location);
  url.pathname = url.pathname.replace(/\/?$/, path);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  const response = await fetch(url, {
    method: order ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${encodeURIComponent(secret)}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify(order),
    credentials: "omit",
    signal: request.signal,
  });
  if (response.status === 404 && !order) throw new Refused(TEXT.switchedOff);
  const body = await response.json();
  if (!response.ok) throw new Refused(body.error ?? TEXT.unreachable);
  return body;
}

// Makes a listener that runs one task at a time, and shows the sentence that the task returns.
function task(work) {
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    byId("news").textContent = TEXT.working;
    try {
      byId("news").replaceChildren(...[(await work()) ?? []].flat());
    } catch (error) {
      byId("news").textContent = error instanceof Refused ? error.message : TEXT.unreachable;
    }
    busy = false;
    // The button that was pressed may have gone with its row.
    if (!document.activeElement.offsetParent) byId("posts-title").focus({ preventScroll: true });
  };
}

async function show(query = shown) {
  const { entries, more, blocked } = await ask("/owner", { query });
  shown = query;
  byId("entries").replaceChildren(...entries.map(entryRow));
  byId("blocked").replaceChildren(...blocked.map(blockedRow));
  byId("no-entries").hidden = entries.length > 0;
  byId("newer").hidden = query.skip === 0;
  byId("older").hidden = !more;
  byId("sign-in").hidden = true;
  for (const section of document.querySelectorAll("section")) section.hidden = false;
}

async function change(order) {
  const outcome = await ask("/owner", { order });
  await show();
  return outcome;
}

async function block(name) {
  const { changed, entries } = await change({ block: name });
  if (!changed) return TEXT.blockedAlready(name);
  return entries ? TEXT.blocked(name, entries) : TEXT.blockedNobody(name);
}

function rowFor(template, name) {
  const row = byId(template).content.cloneNode(true);
  // As text: a name is whatever a player typed.
  for (const place of row.querySelectorAll("[translate=no]")) place.textContent = name;
  return row;
}

function entryRow(entry) {
  const { id, name, sparks, temper, daily, posted } = entry;
  const row = rowFor("entry", name);
  const time = new Date(posted).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const duel = daily ? TEXT.daily(daily) : temper;
  row.querySelector("p").textContent = TEXT.details({ sparks, duel, time });
  row.querySelector(".remove").onclick = task(async () => {
    if (!confirm(TEXT.confirmRemoval(entry))) return;
    await change({ remove: id });
    return TEXT.removed(name);
  });
  const blocking = row.querySelector(".block");
  if (entry.blocked) Object.assign(blocking, { disabled: true, textContent: TEXT.hidden });
  else blocking.onclick = task(() => block(name));
  return row;
}

function blockedRow(name) {
  const row = rowFor("blocked-name", name);
  row.querySelector("button").onclick = task(async () => {
    const { entries } = await change({ unblock: name });
    return TEXT.unblocked(name, entries);
  });
  return row;
}

async function download() {
  const parts = [await ask("/owner/export")];
  while (parts.at(-1).next) {
    parts.push(await ask("/owner/export", { query: { after: parts.at(-1).next } }));
  }
  const everything = { ...parts.at(-1), entries: parts.flatMap((part) => part.entries) };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(everything)]));
  link.download = `leaderboard-${new Date().toJSON().slice(0, 10)}.json`;
  link.click();
  return TEXT.downloaded(everything.entries.length);
}

byId("sign-in").onsubmit = task(() => {
  secret = byId("secret").value.trim();
  return show();
});
byId("search").onsubmit = task(() => show({ name: byId("wanted").value.trim(), skip: 0 }));
byId("newer").onclick = task(() => show({ ...shown, skip: shown.skip - PAGE_SIZE }));
byId("older").onclick = task(() => show({ ...shown, skip: shown.skip + PAGE_SIZE }));
byId("block").onsubmit = task(async () => {
  const outcome = await block(byId("unwanted").value.trim());
  byId("block").reset();
  return outcome;
});
byId("download").onclick = task(download);
