"""Every reader of outside input, with a sound example for a fuzzer to spoil."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from lantern_clash import BadRecord, MalformedMove, Move, Record
from lantern_clash.engine.reading import Unreadable, read_json
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.device import Device, duel_save
from lantern_clash.leaderboard.posts import BadPost, earned_sparks, read_post
from lantern_clash.names import BadName
from lantern_clash.page.flow.messages import Arrive, Review
from lantern_clash.page.flow.state import State
from lantern_clash.page.model.book import Book, Result
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.preferences import Preferences
from lantern_clash.page.model.progress import Attempt, Progress
from lantern_clash.page.model.session import Session
from lantern_clash.page.saves import formats, importing
from lantern_clash.page.wire import host, links, replies
from lantern_clash.page.wire.options import read_options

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
    daily, sparks = record._replace(daily=_DAY), record.replay().sparks
    export = formats.export(Book().enter(Result(1, 1, False, sparks, daily), counts=True))
    [unfinished] = saves.unfinished(cut(record, 9)).values()
    [match] = saves.unfinished(record, match=Match(("pell", "alba"), first=record)).values()
    settings = formats.encode("settings", Preferences(name="Pell")._asdict())
    query = "?seed=7&temper=dusk&pace=calm&stop=ferry"
    attempts = {"ferry": Attempt(1, (Move.parse("strike 1 1"),))}
    walked = Book(path=Progress(frozenset({"candle"}), attempts=attempts))
    link = links.to_watch(daily)
    bookmark = {"duel": 1, "review": {"link": link, "by_link": True, "step": 3}}
    post = {"name": "Оля", "record": record.to_dict()}
    reply = {"rank": 1, "board": "Today", "top": [{"rank": 1, "name": "Pell", "sparks": 9}]}
    return {
        "move": Reader(lambda data: Move.parse(_text(data)), "play thorn 1", (MalformedMove,)),
        "record": Reader(_replay, record.to_json(), (BadRecord,)),
        "link": Reader(lambda data: links.read_link(_text(data)), link, (links.BadLink,)),
        "signed link": Reader(_read_signed, link.rpartition("-")[0], (links.BadLink,)),
        "options": Reader(lambda data: read_options(_text(data)), query),
        "saved duel": Reader(_opens("unfinished:1"), unfinished),
        "saved match": Reader(_reloads_into_it, match),
        "saved duel of format 1": Reader(_opens("duel"), duel_save(record)),
        "saved book": Reader(_opens("book"), export),
        "saved best": Reader(_opens("best"), formats.encode("best", {"best": {"dusk": 150}})),
        "saved path": Reader(_walks_on, formats.encode("path", formats.write_path(walked))),
        "saved settings": Reader(_opens("settings"), settings),
        "bookmark": Reader(_reload, json.dumps(bookmark), (Unreadable,)),
        "import": Reader(_import, export, (ValueError,)),
        "message": Reader(_hear, json.dumps(host.message("posted", id=1, status=201))),
        "reply": Reader(_read_reply, json.dumps(reply), (Unreadable,)),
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


def _opens(name: str) -> Callable[[bytes], State]:
    """Starts the game on this save, and then goes to every finished duel."""

    def start(data: bytes) -> State:
        tab = Device(**{name: _text(data)}).open()
        for result in tab.state.session.book.results:
            tab.send(Review(result.id))
        return tab.state

    return start


def _reloads_into_it(data: bytes) -> object:
    state = Device(**{"unfinished:1": _text(data)}).open(Arrive(bookmark={"duel": 1})).state
    return state.match and state.match.standings(state.held.play.duel)


def _walks_on(data: bytes) -> State:
    return Device(path=_text(data)).open(Arrive("?stop=ferry")).state


def _reload(data: bytes) -> object:
    return Device().open(Arrive(bookmark=read_json(data, formats.LARGEST_SAVE))).state


def _import(data: bytes) -> object:
    content = importing.read_file(data)
    if isinstance(content, Record):
        return content
    session, _ = importing.merge(Session(), content)
    return session.book


def _hear(data: bytes) -> object:
    return host.read_message(_text(data))


def _read_reply(data: bytes) -> object:
    return replies.read_reply(200, read_json(data, replies.LARGEST_REPLY))


def _check_post(data: bytes) -> object:
    return earned_sparks(read_post(data).record, _DAY)
