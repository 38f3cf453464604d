// Chooses the player's language, fetches it, and puts the page's own words into it. It holds up the
// first paint, so that no English is seen first. The other scripts and Python use `words`.
"use strict";
window.words = (() => {
  const SAVE = "lantern-clash:language";
  const PATIENCE_MS = 15_000;
  const ATTRIBUTES = ["aria-label", "title"];

  const root = document.documentElement;
  const { src, dataset } = document.currentScript;
  // By code: its `name` and, but for English, the files of its `catalogue`, `manifest` and any `font`.
  const languages = JSON.parse(dataset.languages);
  const codes = Object.keys(languages);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let language = { code: "en", entries: {} };
  let wanted, font, markup;

  // `es-MX` finds `es`, and `pt` finds `pt-BR`.
  function offered(tag) {
    const base = (each) => each.toLowerCase().split(/[-_]/)[0];
    const exact = codes.find((code) => code.toLowerCase() === tag.toLowerCase());
    return exact ?? codes.find((code) => base(code) === base(tag));
  }

  function remembered() {
    try {
      return offered(JSON.parse(localStorage[SAVE]).code);
    } catch {
      // There is none, or storage is denied.
    }
  }

  function remember(code) {
    try {
      if (/"format":(?!1,)/.test(localStorage[SAVE])) return; // A later version's.
      localStorage[SAVE] = JSON.stringify({ format: 1, code });
    } catch {
      // The game says that it cannot save.
    }
  }

  function first() {
    const asked = new URLSearchParams(location.search).get("lang")?.trim();
    // After a reload the address still asks, but the player may have chosen another since.
    const isAgain = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    if (!asked || (isAgain && remembered())) return remembered() ?? navigator.languages.map(offered).find(Boolean);
    // Only by the game itself. The board's page is always told a language, chosen or not.
    if (offered(asked)) parsed.then(() => document.querySelector(".language") && remember(offered(asked)));
    return offered(asked);
  }

  async function load(code) {
    wanted = code;
    const files = languages[code];
    const url = (file) => new URL(file, src);
    let catalogue = JSON.stringify({ code, entries: {} });
    const face = files.font && new FontFace("Local", `url(${url(files.font)})`, { weight: "400 800", display: "swap" });
    face?.load().catch(() => {}); // The device's own font will do.
    if (files.catalogue) {
      catalogue = await (await fetch(url(files.catalogue), { signal: AbortSignal.timeout(PATIENCE_MS) })).text();
    }
    const fetched = JSON.parse(catalogue);
    if (fetched.code !== code) throw new Error("The host sent something else.");
    await parsed;
    if (code !== wanted || code === language.code) return;
    [language, words.catalogue, words.code] = [fetched, catalogue, code];
    if (font) document.fonts.delete(font);
    if ((font = face)) document.fonts.add(font);
    Object.assign(root, { lang: code, dir: language.rtl ? "rtl" : "ltr" });
    document.querySelector("[rel=manifest]")?.setAttribute("href", url(files.manifest));
    markup ??= [...wordsIn(root)];
    for (const [node, english] of markup) {
      node.nodeValue = english.replace(/\S(.*\S)?/s, (text) => language.entries[text.replace(/\s+/g, " ")] ?? text);
    }
    dispatchEvent(new Event("lantern-clash:language"));
  }

  // Each text and each label, with its English. `site/extracting.py` finds the same ones.
  function* wordsIn(node) {
    if (node.translate === false || node.nodeName === "SCRIPT") return;
    if (node.nodeType === Node.TEXT_NODE) yield [node, node.nodeValue];
    for (const name of node.name === "description" ? ["content"] : ATTRIBUTES) {
      const attribute = node.getAttributeNode?.(name);
      if (attribute) yield [attribute, attribute.value];
    }
    for (const child of (node.nodeName === "TEMPLATE" ? node.content : node).childNodes) yield* wordsIn(child);
  }

  // As `say` in phrases.py, which also knows the genders of cards.
  function say(english, blanks = {}, code = "") {
    let entry = language.entries[code || english] ?? english;
    if (Array.isArray(entry)) entry = entry[language.plurals[blanks.n < 200 ? blanks.n : 100 + (blanks.n % 100)]];
    const isolated = (value) => (language.rtl && typeof value === "string" ? `\u2068${value}\u2069` : value);
    return entry.replace(/{(\w+)[^}]*}/g, (_, name) => isolated(blanks[name]).toString()); // Throws if it is missing.
  }

  // A day such as 2027-01-31, as the player's own region writes it, in the game's digits.
  function date(day, style = { dateStyle: "long" }) {
    const isOwn = (tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && offered(tag) === language.code;
    const locale = navigator.languages.find(isOwn) ?? language.code;
    const options = { ...style, timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" };
    return new Date(day).toLocaleDateString(locale, options);
  }

  async function choose(control) {
    const code = control.value;
    const arrived = await load(code).then(() => true, () => false);
    if (code !== wanted) return;
    if (arrived) {
      remember(code);
    } else {
      // After an update, the host no longer has the files that this version knows.
      control.setCustomValidity(say("That language could not be fetched. Go online, reload, and try again."));
      control.reportValidity();
      control.onblur = () => control.setCustomValidity("");
    }
    showChoice();
  }

  function showChoice() {
    for (const control of document.querySelectorAll(".language select")) {
      const option = (code) => Object.assign(new Option(languages[code].name, code), { lang: code, translate: false });
      if (!control.length) control.append(...codes.map(option));
      control.value = language.code;
      control.onchange = () => (control.setCustomValidity(""), choose(control));
      control.parentElement.hidden = codes.length < 2;
    }
  }

  const start = first() ?? codes[0];
  if (start !== "en") root.style.visibility = "hidden";
  const ready = load(start)
    .catch(() => parsed) // English is better than nothing.
    .then(() => (root.style.removeProperty("visibility"), showChoice()));
  return { ready, say, date, code: "en", catalogue: "{}" };
})();
