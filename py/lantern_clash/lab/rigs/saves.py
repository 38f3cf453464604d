"""Saves as today's game writes them, by their keys in localStorage."""

import json

from lantern_clash import Record
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.session import Unfinished
from lantern_clash.page.saves import formats
from lantern_clash.page.saves.storage import PREFIX


def key(name: str) -> str:
    return PREFIX + name


def unfinished(record: Record, id: int = 1, match: Match | None = None) -> dict[str, str]:
    begun = Unfinished.of(id, id, record, match=match)
    text = formats.encode("unfinished", formats.write_unfinished(begun))
    return {key(f"unfinished:{id}"): text}


def settings(**chosen: str) -> dict[str, str]:
    return {key("settings"): formats.encode("settings", chosen)}


def planting(saves: dict[str, str]) -> str:
    """A script that puts saves in place before a tab's first load, and leaves later ones alone."""
    return f"""if (location.host && !sessionStorage.planted) {{
      sessionStorage.planted = true;
      Object.assign(localStorage, {json.dumps(saves)});
    }}"""
