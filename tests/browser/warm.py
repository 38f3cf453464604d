"""One page that serves many tests, since starting Python costs more than most of them do."""

from itertools import count

from lantern_clash import Record
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.visitor import Visitor

WINDOW = {"width": 1280, "height": 720}

# `forget` undoes what a test did to the timers, and makes its last press seem long ago.
FORGETFUL = """{
  const real = setTimeout, stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let skipped = 0;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return stamp.get.call(this) + skipped; },
  });
  window.forget = () => {
    skipped += 60_000;
    window.setTimeout = real;
    window.flush?.();
  };
}"""

# By the page's own buttons, and by what another tab could do to the saves.
GO_HOME_WITH = """async (saves) => {
  const buttons = [...document.querySelectorAll("button")];
  const press = (label) => buttons.find((it) => (it.ariaLabel ?? it.textContent) === label).click();
  const back = () => new Promise((done, fail) => {
    addEventListener("popstate", done, { once: true });
    AbortSignal.timeout(30_000).onabort = () => fail(new Error("The history did not go back."));
  });
  forget();
  if (document.documentElement.dataset.screen !== "intro") press("Home");
  document.querySelectorAll("dialog[open]").forEach(() => press("Close"));
  if (document.querySelector("dialog[open]")) throw new Error("A dialog would not close.");
  press("OK");
  while (history.state.depth) await back();
  for (const each of [{}, saves]) {
    localStorage.clear();
    Object.assign(localStorage, each);
    dispatchEvent(new StorageEvent("storage"));
  }
}"""


class WarmPage:
    def __init__(self, browser, url):
        self.browser, self.url, self.visitor = browser, url, None
        self.ids = count(2)  # To the game, a new id is a new duel.

    def sit(self, saved=None, pace="instant", viewport=WINDOW, match=None, **media):
        """As a player with no other saves, who has clicked Go on or, with no duel, is at home."""
        visitor = self.visitor or self.open()
        page, *other_tabs = visitor.page.context.pages
        for tab in other_tabs:
            tab.close()
        page.context.clear_permissions()
        page.set_viewport_size(viewport)
        page.emulate_media(**{"reduced_motion": "no-preference", "forced_colors": "none"} | media)
        visitor.move_at(1)
        duel = saves.unfinished(saved, next(self.ids), match) if saved else {}
        page.evaluate(GO_HOME_WITH, saves.settings(pace=pace) | duel)
        page.mouse.click(0, 0)
        if saved:
            page.evaluate("document.querySelector('#go-on').click()")
        visitor.requests.clear()
        return visitor

    def open(self):
        context = self.browser.new_context(service_workers="block")
        context.add_init_script(FORGETFUL)
        self.visitor = Visitor(context.new_page())
        self.visitor.open(self.url, Record(0, "dusk/1"))  # With a save, so that it is no newcomer.
        return self.visitor

    def errors(self):
        if not self.visitor:
            return []
        self.visitor.page.evaluate("0")  # Those that are on their way arrive before the answer.
        return self.visitor.errors

    def close(self):
        if self.visitor:
            self.visitor.page.context.close()
        self.visitor = None
