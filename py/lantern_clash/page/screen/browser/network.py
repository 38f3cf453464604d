"""Sends a post. This is the game's only use of the network, and only a click starts it."""

import asyncio
import json
from collections import defaultdict

from pyodide.ffi import JsException
from pyscript import document, window

from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.page.flow.effects import SendPost
from lantern_clash.page.flow.messages import DialogClosed, PostAnswered, Warn
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.browser.host import Host
from lantern_clash.page.text import troubles
from lantern_clash.page.wire import replies

# Long enough for a service that has been asleep to start.
PATIENCE_SECONDS = 30


class Posts:
    def __init__(self, send: dom.Send, host: Host) -> None:
        self._send, self._host, self._where = send, host, dom.meta("leaderboard")
        self._tasks: dict[int, dom.Task] = defaultdict(dom.Task)
        self.possible = host.listening if self._where == "host" else bool(self._where)
        if dom.framed():
            dom.listen(document, "click", self._keep_offline_board_shut)

    def start(self, order: SendPost) -> None:
        self._tasks[order.result_id].start(self._post(order))

    async def _post(self, order: SendPost) -> None:
        post = {"name": order.name, "record": order.record.to_dict()}
        sending = self._host.post(post) if self._where == "host" else _fetch(self._where, post)
        try:
            answer = await asyncio.wait_for(sending, PATIENCE_SECONDS)
        except TimeoutError:
            answer = replies.Failure("too slow")
        self._send(PostAnswered(order.result_id, answer))

    def _keep_offline_board_shut(self, event: dom.Event) -> None:
        """A tab that a frame opens is beyond the frame's service worker, so has no offline page."""
        if not window.navigator.onLine and event.target.closest("[data-link=board], #whole-board"):
            event.preventDefault()
            self._send(DialogClosed("more"))  # It would cover the banner.
            self._send(Warn(troubles.BOARD_OFFLINE))


async def _fetch(url: str, post: object) -> "replies.Ranking | replies.Failure":
    request = {
        "method": "POST",
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps(post),
        "credentials": "same-origin",  # A private site or a deploy preview needs its login.
        "referrerPolicy": "no-referrer",
    }
    # Only a hint, so the post is tried anyway: a server on this machine needs no network.
    was_online = window.navigator.onLine
    try:
        response = await window.fetch(url, dom.plain(request))
        # Cut before it enters Python, whose memory never shrinks.
        reply = await (await response.blob()).slice(0, replies.LARGEST_REPLY + 1).text()
    except JsException:
        return replies.Failure("unreachable" if was_online else "offline")
    try:
        return replies.read_reply(response.status, read_json(reply, replies.LARGEST_REPLY))
    except Unreadable:
        return replies.read_reply(response.status, None)
