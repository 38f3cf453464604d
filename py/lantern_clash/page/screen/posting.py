"""Posting a score. This is the game's only use of the network, and only a click starts it."""

import asyncio
import json

import js
from pyodide.ffi import JsException

from lantern_clash.engine import Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.names import BadName, clean_name
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.settings import Settings
from lantern_clash.page.screen import actions, dom
from lantern_clash.page.screen.host import Host
from lantern_clash.page.wire.replies import LARGEST_REPLY, NotPosted, Standing, read_reply

PATIENCE_SECONDS = 10


class Posting:
    def __init__(self, desk: Desk, settings: Settings, host: Host) -> None:
        self._desk, self._settings, self._host = desk, settings, host
        self._where: str = dom.find("meta[name=leaderboard]").content
        self._offered: Record | None = None
        self._errand = dom.Errand()
        actions.on("post", self._post)

    def offer(self) -> None:
        if self._offered == self._desk.record:
            return
        self._offered = self._desk.record
        self._errand.stop()
        reachable = self._host.listening if self._where == "host" else self._where
        dom.show("#posting", reachable and not self._offered.practice)
        dom.show("#top-ten", False)
        dom.find("#name").value = self._settings.now.name
        due = "This score has not reached the leaderboard yet. You can try again."
        dom.announce("#post-status", due if self._desk.post_due else "")

    def _post(self) -> None:
        if self._errand.running:
            return
        try:
            name = clean_name(dom.find("#name").value)
        except BadName as error:
            dom.announce("#post-status", str(error))
            dom.focus(dom.find("#name"))
            return
        self._settings.change(name=name)
        self._desk.mark_post_due(True)
        dom.announce("#post-status", "Posting…")
        self._errand.start(self._send(name, self._desk.record))

    async def _send(self, name: str, record: Record) -> None:
        post = {"name": name, "record": record.to_dict()}
        sending = self._host.post(post) if self._where == "host" else _fetch(self._where, post)
        try:
            standing = read_reply(*await asyncio.wait_for(sending, PATIENCE_SECONDS))
        except (NotPosted, TimeoutError) as error:
            why = str(error) or "The leaderboard took too long to answer."
            dom.announce("#post-status", f"{why} Your score is kept, so you can try again.")
        else:
            if self._desk.record == record:
                self._desk.mark_post_due(False)
            _show(standing)
        # Not `scrollIntoView`, which would move the host's page too.
        ending, form = (dom.find(name).getBoundingClientRect() for name in ("#ending", "#posting"))
        dom.find("#ending").scrollBy(0, form.y - ending.y)


async def _fetch(url: str, post: object) -> tuple[int, object]:
    request = {
        "method": "POST",
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps(post),
        "credentials": "omit",
        "referrerPolicy": "no-referrer",
    }
    try:
        response = await js.fetch(url, dom.plain(request))
        # Cut before it enters Python, whose memory never shrinks.
        text = await (await response.blob()).slice(0, LARGEST_REPLY + 1).text()
    except JsException:
        if not js.navigator.onLine:
            raise NotPosted("You are offline.") from None
        return 0, None
    try:
        return response.status, read_json(text, LARGEST_REPLY)
    except Unreadable:
        return response.status, None


def _show(standing: Standing) -> None:
    dom.announce("#post-status", f"Posted! Your rank is {standing.rank:,}.")
    dom.write("#top-ten caption", standing.board)
    rows = (
        dom.row(str(rank), dom.make("bdi", "", name), str(sparks))
        for rank, name, sparks in standing.top
    )
    dom.find("#top-ten tbody").replaceChildren(*rows)
    dom.show("#top-ten", standing.top)
