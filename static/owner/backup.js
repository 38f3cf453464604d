// Downloads and restores, in parts. Each gives a function that does the work and returns a sentence.
// After a failure, calling that function again goes on from the part that failed.
import { Trouble, ask, pause } from "./service.js";
import { TEXT } from "./text.js";

// By format, the lists that are sent, in the order that they are sent.
const LISTS = { 1: ["removed", "blocked", "entries"], 2: ["removed", "rulings", "entries"] };
const LARGEST_FILE = 200_000_000;
const LARGEST_PART = 65_536;
const MOST_ITEMS = 100;
const RATE_WINDOW_MS = 60_000;

export function download(say) {
  const entries = [];
  let part = { next: "0" };
  return async () => {
    const status = await askPatiently(say, "/status");
    while (part.next) {
      say(TEXT.progress(entries.length, status.entries));
      part = await askPatiently(say, "/export", { after: part.next });
      entries.push(...part.entries);
    }
    const link = document.createElement("a");
    const whole = { ...part, total: entries.length, entries };
    link.href = URL.createObjectURL(new Blob([JSON.stringify(whole)]));
    link.download = `leaderboard-${new Date().toJSON().slice(0, 10)}.json`;
    link.click();
    return TEXT.downloaded(entries.length);
  };
}

export async function restore(say, file) {
  const backup = check(await read(file));
  const parts = split(backup);
  let sent = 0;
  let added = 0;
  return async () => {
    while (parts.length) {
      say(TEXT.progress(sent, backup.entries.length));
      const answer = await askPatiently(say, "/restore", { first: sent + 1 }, parts[0]);
      added += answer.added;
      sent += parts.shift().entries.length;
    }
    return TEXT.restored(sent, added);
  };
}

async function askPatiently(say, ...request) {
  for (;;) {
    try {
      return await ask(...request);
    } catch (trouble) {
      if (trouble.status !== 429) throw trouble;
      say(TEXT.resting);
      await pause(RATE_WINDOW_MS);
    }
  }
}

function refuse(cause) {
  throw new Trouble(TEXT.file[cause] + TEXT.nothingRestored);
}

async function read(file) {
  if (file.size > LARGEST_FILE) refuse("huge");
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => refuse("unreadable")));
  if (!bytes.length) refuse("empty");
  try {
    // The decoder drops a byte-order mark.
    return JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    refuse("notJson");
  }
}

// JSON starts with an ASCII character, which in UTF-16 has a zero byte.
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

function check(backup) {
  const format = backup?.leaderboard;
  if (!Number.isInteger(format) || format < 1) refuse("notExport");
  if (!LISTS[format]) refuse("newer");
  if (!LISTS[format].every((list) => Array.isArray(backup[list]))) refuse("notExport");
  if (backup.next || backup.entries.length < backup.total) refuse("partial");
  return backup;
}

function split(backup) {
  const lists = LISTS[backup.leaderboard];
  const parts = [];
  const size = (value) => new TextEncoder().encode(JSON.stringify(value)).length;
  let part;
  let room = 0;
  let items = 0;
  for (const list of lists) {
    for (const item of backup[list]) {
      const needed = size(item) + ",".length;
      if (needed > room || items === MOST_ITEMS) {
        part = { leaderboard: backup.leaderboard, blocked: [] };
        for (const each of lists) part[each] = [];
        parts.push(part);
        room = LARGEST_PART - size(part);
        items = 0;
      }
      if (needed > room) refuse("longItem");
      part[list].push(item);
      room -= needed;
      if (list !== "removed") items += 1; // Those are stored together.
    }
  }
  return parts;
}
