"""Wires the page together: every action goes to the tab, and every part draws what comes back."""

import js

from lantern_clash.page.flow.arrival import Arrival
from lantern_clash.page.flow.state import Site, State
from lantern_clash.page.screen import dialogs, dom, intro, shell
from lantern_clash.page.screen.browser import device, network
from lantern_clash.page.screen.browser.files import Files
from lantern_clash.page.screen.browser.history import History
from lantern_clash.page.screen.browser.host import Host
from lantern_clash.page.screen.browser.timers import Timers
from lantern_clash.page.screen.controls import Controls
from lantern_clash.page.screen.ending import EndingPanel
from lantern_clash.page.screen.keyboard import Keyboard
from lantern_clash.page.screen.review.panel import ReviewPanel
from lantern_clash.page.screen.table.close_up import CloseUp
from lantern_clash.page.screen.table.drag import Drag
from lantern_clash.page.screen.table.stage import Stage
from lantern_clash.page.tab import Tab


def main() -> None:
    App().open()


class App:
    def __init__(self) -> None:
        send = self.send
        self._host, self._history = Host(send), History(send)
        self._tab = Tab(self._site(), device.LocalStorage(), device.now, device.random_seed)
        stage = Stage(self._state)
        close_up = CloseUp(self._state, stage.table)
        Keyboard(send, self._state, stage, close_up)
        dialogs.listen(send)
        device.listen(send)
        network.listen(send)
        # Dialogs close first and open last, since each of those moves the focus.
        self._parts = (
            dialogs.close,
            shell.draw,
            Controls(send, stage).draw,
            stage.draw,
            Drag(send, self._state, stage.table).draw,
            close_up.draw,
            intro.draw,
            EndingPanel().draw,
            ReviewPanel(send, stage).draw,
            dialogs.draw,
            Files(send).draw,
            network.Posts(send, self._host).draw,
            self._host.draw,
            self._history.draw,
            Timers(send).draw,
        )

    def open(self) -> None:
        self._host.start()
        ticked = js.document.querySelector("[name=temper]:checked")
        arrival = Arrival(
            query=js.location.search,
            fragment=js.location.hash,
            bookmark=self._history.bookmark,
            ticked=ticked.value if ticked else None,
            begun=dom.root.hasAttribute("data-begin"),
            rules_open=dom.find("#rules").open,
        )
        self.send("arrive", arrival)

    def send(self, action: str, *arguments: object) -> None:
        effects = self._tab.do(action, *arguments)
        for draw in self._parts:
            draw(self._tab.state, effects)

    def _state(self) -> State:
        return self._tab.state

    def _site(self) -> Site:
        return Site(
            address=js.location.href.partition("#")[0].partition("?")[0],
            framed=dom.framed(),
            can_post=network.can_post(self._host),
            names=dom.meta("names"),
            has_share_sheet=bool(getattr(js.navigator, "share", None)),
            arcade_page=dom.meta("arcade-page"),
            card_game=dom.meta("card-game"),
        )
