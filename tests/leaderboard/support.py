"""A leaderboard whose clock a test can set, and duels to post to it."""

import asyncio
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from functools import cache
from itertools import count
from urllib.parse import quote
from uuid import uuid4

import httpx

from lantern_clash import Duel, daily
from lantern_clash.cli import main
from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import play
from lantern_clash.leaderboard.web.asgi import create_app
from lantern_clash.leaderboard.web.config import ServiceConfig
from lantern_clash.moth import TEMPERS
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.extracting import template

WEDNESDAY = datetime(2027, 2, 3, 12, 0, 15)
TODAY = WEDNESDAY.date()
SECRET = "ключ to the grove 100%"
ARCADE = "https://arcade.example"
WEB = httpx.Client(timeout=120, trust_env=False, headers={"Connection": "close"})


class Service:
    """What the tests do with any leaderboard. Each request has a new address, unless one is set."""

    now = WEDNESDAY
    address = None
    _addresses = (f"10.{n >> 16}.{n >> 8 & 255}.{n & 255}" for n in count())

    def request(self, method, path="/api/scores", **details):
        return self.send(self.address or next(self._addresses), method, path, **details)

    def post(self, name, record, **details):
        return self.request("POST", json=body(name, record), **details)

    def get(self, **query):
        return self.request("GET", params=query)

    def rows(self, **query):
        return [(row["name"], row["sparks"]) for row in self.get(**query).json()["entries"]]

    def names(self, **query):
        return [name for name, _ in self.rows(**query)]

    def owner(self, path="", secret=SECRET, order=None, **query):
        return self.request(
            "POST" if order else "GET",
            f"/api/scores/owner{path}",
            headers={"Authorization": f"Bearer {quote(secret)}"},
            params=query,
            json=order,
        )

    def order(self, **order):
        return self.owner(order=order)

    def remove_newest(self):
        return self.order(remove=self.owner().json()["entries"][0]["id"])


class SqlService(Service):
    """Calls the app directly, with no lifespan events, as a server that dispatches to it does."""

    def __init__(self, url, **config):
        self.url = url
        config = ServiceConfig(**{"origins": [ARCADE], "owner_secret": SECRET} | config)
        self.app = create_app(url, config, clock=lambda: self.now)

    def send(self, address, method, path, **details):
        transport = httpx.ASGITransport(self.app, client=(address, 1))
        client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        return run_async(client.request(method, path, **details))


class FunctionService(Service):
    """A deploy context of its own, and so an empty store, on an instance of the Function."""

    def __init__(self, instance, context=None, owner_secret=SECRET):
        self.instance, self.context, self.secret = instance, context or uuid4().hex, owner_secret

    def send(self, address, method, path, headers=(), **details):
        from_netlify = {
            "X-Nf-Deploy-Context": self.context,
            "X-Nf-Client-Connection-Ip": address,
            "Test-Now": f"{self.now.replace(tzinfo=UTC).timestamp() * 1000:.0f}",
            "Test-Secret": quote(self.secret),
        }
        headers = from_netlify | dict(headers)
        return WEB.request(method, self.instance + path, headers=headers, **details)


def run_async(coroutine):
    """In a thread, since Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def build_for_netlify(project, *options):
    shutil.copy(ROOT / "netlify.toml", project)
    folders = str(project / "build/site"), "--functions", str(project / "build/functions")
    assert main(["build", *folders, "--leaderboard", "netlify", *options]) == 0


def assert_refused(reply, status, reason):
    assert reply.status_code == status
    assert reason in reply.json()["error"]
    if "/owner" not in reply.url.path:
        english_of(reply.json()["reason"])


def english_of(coded):
    """Fails unless the catalogue has the code, with exactly these values as its blanks."""
    english, values = _english_by_code()[coded["code"]], coded["values"]
    assert re.fullmatch("[a-z]+(-[a-z]+)+", coded["code"])
    assert set(re.findall(r"{(\w+)", english)) == set(values)
    assert {type(value) for value in values.values()} <= {str, int}
    return english.format(**values)


@cache
def _english_by_code():
    return {each.context: each.id[-1] if each.pluralizable else each.id for each in template()}


def body(name, record):
    return {"name": name, "record": record.to_dict()}


def sparks(record):
    return record.replay().sparks


@cache
def duels():
    """Three duels against the default Moth, from the fewest Sparks to the most."""
    by_sparks = {}
    records = map(play, count(1000))
    while len(by_sparks) < 3:
        record = next(records)
        by_sparks[sparks(record)] = record
    return tuple(by_sparks[each] for each in sorted(by_sparks))


@cache
def idle(seed, moth=TEMPERS["dusk"]):
    """A loss with no Sparks, by a Keeper who only ends turns."""
    return play(seed, moth, keeper=lambda view: END)


def same_result_twice():
    """Two losses with no Sparks on one deal, by different moves."""

    def plays_one_trick(view):
        return next((move for move in view.legal_moves() if move.card == "lighting"), END)

    seed = next(seed for seed in count(100) if "lighting" in Duel.deal(seed).keeper.hand)
    return idle(seed), play(seed, keeper=plays_one_trick)


@cache
def daily_duel(day: date):
    return play(daily.seed_for(day), daily.MOTH)._replace(daily=day)


def idle_daily(day: date):
    return idle(daily.seed_for(day), daily.MOTH)._replace(daily=day)


def fill_like_the_samples(service):
    """One of everything that a store holds."""
    for name, record in ("Оля", duels()[2]), ("Troll", idle(1)), ("ليلى", daily_duel(TODAY)):
        service.post(name, record)
    service.post("Pell", idle(2))
    service.post("Removed", idle(3))
    service.remove_newest()
    service.order(block="Troll")


def assert_holds_the_sample(service):
    assert service.rows() == [("Оля", sparks(duels()[2])), ("Pell", 0)]
    assert service.names(daily=TODAY) == ["ليلى"]
    assert_refused(service.post("Copycat", duels()[2]), 409, "under another name")
    assert_refused(service.post("Another", idle(3)), 409, "taken off")
    assert service.post("T r 0 l l", idle(4)).status_code == 403
    service.order(unblock="Troll")
    assert service.names() == ["Оля", "Troll", "Pell"]
