// What the scripts say. A sentence with a name in it is a list of texts and nodes.
const number = (count) => count.toLocaleString("en");

// Marked so that page translators leave a name as it was typed.
function nickname(name) {
  const node = document.createElement("bdi");
  node.textContent = name;
  node.setAttribute("translate", "no");
  return node;
}

export const TEXT = {
  working: "One moment…",
  switchedOff:
    "This page is switched off. To switch it on, set the environment variable LANTERN_CLASH_OWNER_SECRET to a long secret, and deploy or start the game again.",
  unreachable: "The leaderboard could not be reached. Please try again.",
  tooMany: "The leaderboard is busy. Please try again in a minute.",
  uncertain: "The leaderboard did not confirm that, so it may or may not be done. It is safe to try again.",
  stale: " The lists could not be refreshed, and may be out of date.",

  details: (sparks, duel, time) => `Sparks: ${sparks} · ${duel} · ${time}`,
  daily: (day) => `daily duel of ${day}`,
  scores: (count) => `Scores: ${number(count)}`,
  shownAs: (name) => ["Shown as ", nickname(name)],
  fullness: (entries, capacity) =>
    `The leaderboard is ${Math.floor((100 * entries) / capacity)}% full: ${number(entries)} of ${number(capacity)} scores.`,
  buttons: {
    approve: "Approve",
    decline: "Keep made-up",
    remove: "Remove",
    block: "Block",
    spare: "Spare",
  },
  states: {
    approve: "Approved",
    decline: "Kept made-up",
    gone: "No longer waiting",
    hidden: "Hidden by a block",
    removed: "Removed",
    unblocked: "Unblocked",
  },

  confirmRemoval: ({ name, sparks }) => [
    `Remove the score of ${sparks} by `,
    nickname(name),
    "? This is for good.",
  ],
  confirmBlock: (name) => [
    "Blocking ",
    nickname(name),
    " also hides these names, which look like it. Tick any that you want to spare.",
  ],
  removed: (name) => ["Removed a score by ", nickname(name), "."],
  blocked: (name, count) => [
    "Blocked ",
    nickname(name),
    count ? `. Scores hidden: ${count}.` : ". That hid no scores. Is it spelt right? For a made-up name, Find it and use its Block button.",
  ],
  unblocked: (name, count) => ["Unblocked ", nickname(name), count ? `. Scores restored: ${count}.` : "."],
  spared: (name) => ["Spared ", nickname(name), "."],
  approve: (name) => ["Approved ", nickname(name), "."],
  decline: (name) => [nickname(name), " keeps a made-up name."],
  saved: "Saved.",

  progress: (done, total) => `Scores so far: ${number(done)} of ${number(total)}. Keep this page open.`,
  resting: "The leaderboard is busy. This will go on by itself in a minute.",
  stopped: (cause) => `Stopped part of the way. ${cause} “Continue” goes on from there.`,
  refused: (cause) => `Stopped. ${cause} Anything restored before that is kept.`,
  downloaded: (count) => `Downloaded. Scores in the file: ${number(count)}.`,
  restored: (count, added) => `Restored. Scores in the file: ${number(count)}. Added: ${number(added)}.`,
  file: {
    empty: "That file is empty.",
    huge: "That file is too large for a browser. Use the command “lantern-clash leaderboard import”.",
    unreadable: "That file could not be opened.",
    notJson: "That file is not a backup, or was cut short.",
    notExport: "That file is not a backup of a leaderboard.",
    newer: "That file is from a newer Lantern Clash. Update the game first.",
    partial: "That file is only one part of a backup.",
    longItem: "That file is damaged: something in it is too long to be a score or a name.",
  },
  nothingRestored: " Nothing was restored.",
};
