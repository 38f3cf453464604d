"""The classes that make up a union are told apart by `==`, as they are by `match`."""

import importlib
from types import UnionType
from typing import get_args

from lantern_clash.engine.events import Event
from lantern_clash.leaderboard.entries import Change
from lantern_clash.site.checkout import ROOT

SOURCE = ROOT / "py"
# Parts of these need a browser, Pyodide or an optional package, or run when they are imported.
NOT_IMPORTED = {"screen", "node", "lab", "__main__"}


def named_unions():
    for path in SOURCE.rglob("*.py"):
        parts = path.relative_to(SOURCE).with_suffix("").parts
        if NOT_IMPORTED.isdisjoint(parts):
            module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
            yield from (each for each in vars(module).values() if isinstance(each, UnionType))


def test_no_union_has_two_kinds_of_tuple_since_those_are_equal_whenever_their_values_are():
    unions = set(named_unions())
    assert {Change, Event} <= unions
    for union in unions:
        tuples = [each for each in get_args(union) if hasattr(each, "_fields")]
        assert len(tuples) < 2, union
