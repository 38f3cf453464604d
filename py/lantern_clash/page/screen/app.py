"""Wires the page together: a message goes to the tab, and what comes back is shown and done."""

from typing import assert_never

from pyscript import window

from lantern_clash.page.flow import effects
from lantern_clash.page.flow.messages import Arrive, Message, Signal
from lantern_clash.page.flow.state import AtMap, AtStop, Site, State
from lantern_clash.page.screen import dom, intro, match, shell
from lantern_clash.page.screen.browser import device, language, network
from lantern_clash.page.screen.browser.files import Files, download
from lantern_clash.page.screen.browser.history import History
from lantern_clash.page.screen.browser.host import Host
from lantern_clash.page.screen.browser.timers import Timers
from lantern_clash.page.screen.controls import Controls
from lantern_clash.page.screen.dialogs import Dialogs
from lantern_clash.page.screen.ending import EndingPanel
from lantern_clash.page.screen.keyboard import Keyboard
from lantern_clash.page.screen.page import Page
from lantern_clash.page.screen.path import map as path_map
from lantern_clash.page.screen.path import stop
from lantern_clash.page.screen.review import panel, thinker
from lantern_clash.page.screen.table.close_up import CloseUp
from lantern_clash.page.screen.table.drag import Drag
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.tab import Tab


def main() -> None:
    App().open()


class App:
    def __init__(self) -> None:
        send, page = self.send, Page()
        language.follow(self._reword)
        self._host, self._timers = Host(send), Timers(send)
        self._files, self._posts = Files(send), network.Posts(send, self._host)
        self._tab = Tab(self._site(), device.LocalStorage(), device.now, device.random_seed)
        self._history = History(send, self._tab.state.site.address)
        device.listen(send)

        self._page, self._stage = page, Stage(page)
        self._dialogs, self._ending = Dialogs(send, page), EndingPanel(page)
        self._close_up, self._drag = CloseUp(self._stage), Drag(send, self._stage)
        self._controls = Controls(send, self._stage)
        Keyboard(send, lambda: self._tab.state, self._stage, self._close_up)
        # These are made at the first review, so that the first card does not wait for its code.
        self._review: panel.ReviewPanel | None = None
        self._thinker: thinker.Thinker | None = None
        self._was_on_path = self._was_in_match = False

    def open(self) -> None:
        self._host.start()
        ticked = dom.find("[name=temper]:checked")
        arrival = Arrive(
            query=window.location.search,
            fragment=window.location.hash,
            bookmark=self._history.bookmark,
            ticked=ticked.value if ticked else None,
            begun=dom.root.hasAttribute("data-begin"),
            rules_open=dom.find("#rules").open,
        )
        self.send(arrival)

    def send(self, message: Message) -> None:
        to_do = self._tab.send(message)
        state = self._tab.state
        if state.review and not self._review:
            self._review = panel.ReviewPanel(self._page, self._stage)
            self._thinker = thinker.Thinker(self.send)
        self._render(state)
        for effect in to_do:
            self._perform(effect)
        self._history.follow(state)
        self._timers.follow(state)
        if self._thinker:
            self._thinker.follow(state)

    def _reword(self) -> None:
        self._host.tell_language()
        self._page.forget()
        self._stage.forget()
        self.send(Signal.NEW_LANGUAGE)

    def _render(self, state: State) -> None:
        """Dialogs close first and open last, since each of those moves the focus."""
        with self._stage.rendering(state):
            self._dialogs.close(state)
            shell.render(self._page, state)
            self._controls.render(state)
        self._drag.render(state)
        self._close_up.render(state)
        intro.render(self._page, state)
        self._ending.render(state)
        if self._review:
            self._review.render(state)
        # Once more on leaving, and never before: the first card does not wait for their code.
        is_on_path = isinstance(state.screen, AtMap | AtStop)
        if is_on_path or self._was_on_path:
            path_map.render(self._page, state)
            stop.render(self._page, state)
        self._was_on_path = is_on_path
        if state.match or self._was_in_match:
            match.render(self._page, state)
        self._was_in_match = bool(state.match)
        self._dialogs.render(state)

    def _perform(self, effect: effects.Effect) -> None:
        match effect:
            case effects.RepeatNotice():
                self._stage.repeat_notice()
            case effects.Speak(words):
                dom.announce("#reading", words)
            case effects.TellHostStarted(temper):
                self._host.tell("started", temper=temper)
            case effects.TellHostFinished():
                self._host.tell("finished")
            case effects.SendPost():
                self._posts.start(effect)
            case effects.Download(name, text):
                download(name, text)
            case effects.WriteClipboard(field):
                self._files.copy(field)
            case effects.OpenShareSheet(text):
                self._files.share(text)
            case effects.PickFile():
                dom.find("#book-file").click()
            case effects.RemoveDamagedCopies():
                pass  # The tab has the saves, and has done it.
            case _:
                assert_never(effect)

    def _site(self) -> Site:
        return Site(
            address=window.location.href.partition("#")[0].partition("?")[0],
            framed=dom.framed(),
            can_post=self._posts.possible,
            names=dom.meta("names"),
            has_share_sheet=bool(getattr(window.navigator, "share", None)),
            arcade_page=dom.meta("arcade-page"),
            card_game=dom.meta("card-game"),
            board_page=dom.meta("board"),
        )
