"""Every reader of outside input, with a sound example for a fuzzer to spoil."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from lantern_clash import BadRecord, MalformedMove, Move, Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.rigs.device import Device
from lantern_clash.lab.rigs.visitor import duel_save
from lantern_clash.leaderboard.posts import BadPost, earned_sparks, read_post
from lantern_clash.names import BadName
from lantern_clash.page.desk import Desk
from lantern_clash.page.saves.book import BadBook, Book
from lantern_clash.page.saves.settings import Preferences, Settings, read_options
from lantern_clash.page.saves.storage import wrap
from lantern_clash.page.wire import links, messages, replies

_DAY = date(2027, 1, 31)


class Reader(NamedTuple):
    read: Callable[[bytes], object]
    example: str
    errors: tuple[type[Exception], ...] = ()  # Its own. With none, it must always give a value.

    def survive(self, data: bytes) -> None:
        with suppress(*self.errors):
            self.read(data)


def readers() -> dict[str, Reader]:
    record = play(7)
    book = Book(Device().tab())
    book.enter(record._replace(daily=_DAY), record.replay(), 0)
    link = links.to_watch(record._replace(daily=_DAY))
    post = {"name": "Оля", "record": record.to_dict()}
    reply = {"rank": 1, "board": "Today", "top": [{"rank": 1, "name": "Pell", "sparks": 9}]}
    return {
        "move": Reader(lambda data: Move.parse(_text(data)), "play thorn 1", (MalformedMove,)),
        "record": Reader(_replay, record.to_json(), (BadRecord,)),
        "link": Reader(lambda data: links.read_link(_text(data)), link, (links.BadLink,)),
        "signed link": Reader(_read_signed, link.rpartition("-")[0], (links.BadLink,)),
        "options": Reader(lambda data: read_options(_text(data)), "?seed=7&temper=dusk&pace=calm"),
        "saved duel": Reader(_open_saves, duel_save(record)),
        "saved book": Reader(_open_saves, book.export()),
        "saved settings": Reader(_open_saves, wrap(Preferences()._asdict())),
        "import": Reader(_import, book.export(), (BadBook,)),
        "message": Reader(_hear, json.dumps(messages.message("posted", id=1, status=201))),
        "reply": Reader(_read_reply, json.dumps(reply), (Unreadable, replies.NotPosted)),
        "post": Reader(_check_post, json.dumps(post), (BadPost, BadName, BadRecord)),
    }


def _text(data: bytes) -> str:
    """Like a JavaScript string, it may hold lone surrogates."""
    return data.decode(errors="surrogateescape")


def _replay(data: bytes) -> object:
    return Record.from_json(data).replay()


def _read_signed(data: bytes) -> object:
    """With a right checksum, which a fuzzer would never get past by itself."""
    kind, _, body = data.decode(errors="replace").partition("=")
    return links.read_link(f"{kind}={links.signed(body)}")


def _open_saves(data: bytes) -> object:
    text = _text(data)
    storage = Device(duel=text, book=text, best=text, settings=text).tab()
    return Desk(storage), Settings(storage), Book(storage).export()


def _import(data: bytes) -> object:
    book = Book(Device().tab())
    book.take_in(data)
    return book.pages().daily_streak(_DAY), book.export()


def _hear(data: bytes) -> object:
    return messages.read_message(_text(data))


def _read_reply(data: bytes) -> object:
    return replies.read_reply(200, read_json(data, replies.LARGEST_REPLY))


def _check_post(data: bytes) -> object:
    return earned_sparks(read_post(data).record, _DAY)
