"""Sends a post. This is the game's only use of the network, and only a click starts it."""

import asyncio
import json

import js
from pyodide.ffi import JsException

from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.page.flow.effects import Effects, SendPost
from lantern_clash.page.flow.state import State
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.browser.host import Host
from lantern_clash.page.text import posting as text
from lantern_clash.page.wire.replies import LARGEST_REPLY, NotPosted, Unconfirmed

# Long enough for a service that has been asleep to start.
PATIENCE_SECONDS = 30
SLOW_SECONDS = 3


def can_post(host: Host) -> bool:
    where = dom.meta("leaderboard")
    return host.listening if where == "host" else bool(where)


def listen(send: dom.Send) -> None:
    """A tab that a frame opens is beyond the frame's service worker, so it has no offline page."""

    def clicked(event: dom.Event) -> None:
        if not js.navigator.onLine and event.target.closest("[data-link=board], #whole-board"):
            event.preventDefault()
            send("warn", text.BOARD_OFFLINE)

    if dom.framed():
        dom.listen(js.document, "click", clicked)


class Posts:
    def __init__(self, send: dom.Send, host: Host) -> None:
        self._send, self._host = send, host
        self._tasks: dict[int, dom.Task] = {}

    def draw(self, state: State, effects: Effects) -> None:
        for effect in effects:
            if isinstance(effect, SendPost):
                self._tasks.setdefault(effect.result_id, dom.Task()).start(self._post(effect))

    async def _post(self, order: SendPost) -> None:
        where = dom.meta("leaderboard")
        post = {"name": order.name, "record": order.record.to_dict()}
        sending = self._host.post(post) if where == "host" else _fetch(where, post)
        reassuring = dom.Task()
        reassuring.start(self._say_when_slow(order.result_id))
        try:
            status, body = await asyncio.wait_for(sending, PATIENCE_SECONDS)
        except TimeoutError:
            self._send("post-failed", order.result_id, Unconfirmed(text.TOO_SLOW))
        except NotPosted as error:
            self._send("post-failed", order.result_id, error)
        else:
            self._send("post-answered", order.result_id, status, body)
        finally:
            reassuring.stop()

    async def _say_when_slow(self, result_id: int) -> None:
        await asyncio.sleep(SLOW_SECONDS)
        self._send("post-slow", result_id)


async def _fetch(url: str, post: object) -> tuple[int, object]:
    request = {
        "method": "POST",
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps(post),
        "credentials": "same-origin",  # A private site or a deploy preview needs its login.
        "referrerPolicy": "no-referrer",
    }
    # Only a hint, so the post is tried anyway: a server on this machine needs no network.
    was_online = js.navigator.onLine
    try:
        response = await js.fetch(url, dom.plain(request))
        # Cut before it enters Python, whose memory never shrinks.
        reply = await (await response.blob()).slice(0, LARGEST_REPLY + 1).text()
    except JsException:
        raise (Unconfirmed(text.UNREACHABLE) if was_online else NotPosted(text.OFFLINE)) from None
    try:
        return response.status, read_json(reply, LARGEST_REPLY)
    except Unreadable:
        return response.status, None
