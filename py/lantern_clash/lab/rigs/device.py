"""A device with no browser: a localStorage that is a dict, a clock to set, and tabs."""

import json
from datetime import UTC, datetime, time, timedelta
from itertools import count

from lantern_clash import Record
from lantern_clash.page.flow.messages import Arrive
from lantern_clash.page.flow.state import Site
from lantern_clash.page.model.clock import Now
from lantern_clash.page.saves.storage import PREFIX
from lantern_clash.page.tab import Tab

SITE = Site("https://game.example/", can_post=True)


def duel_save(record: Record) -> str:
    """In format 1, which holds nothing but the duel. The game upgrades it as it starts."""
    return json.dumps({"format": 1, "record": record.to_dict(), "aside": [], "post_due": False})


class Device:
    def __init__(self, **saves: str) -> None:
        self.kept = {PREFIX + name: text for name, text in saves.items()}
        self.full = self.denied = False
        self.clock = datetime(2027, 1, 27, 12, tzinfo=UTC)  # Its zone is the player's.
        self.tick = timedelta(milliseconds=1)  # How far it moves at each look.
        self._seeds = count(1000)

    def open(self, arrival: Arrive | None = None, site: Site = SITE) -> Tab:
        tab = Tab(site, self, self._now, lambda: next(self._seeds))
        tab.send(arrival or Arrive("?temper=dusk&pace=instant"))
        return tab

    def all_keys(self) -> list[str]:
        self._check(self.denied)
        return list(self.kept)

    def get(self, key: str) -> str | None:
        self._check(self.denied)
        return self.kept.get(key)

    def put(self, key: str, text: str) -> None:
        self._check(self.denied or self.full)
        self.kept[key] = text

    def remove(self, key: str) -> None:
        self._check(self.denied)
        self.kept.pop(key, None)

    def _check(self, fails: bool) -> None:
        if fails:
            raise OSError

    def _now(self) -> Now:
        self.clock += self.tick
        today = self.clock.date()
        midnight = datetime.combine(today + timedelta(days=1), time(), self.clock.tzinfo)
        return Now(_milliseconds(self.clock), today, _milliseconds(midnight))


def _milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)
