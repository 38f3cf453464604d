"""The Path as it is released. How hard it is belongs to `lab/bench/path.py`."""

import json
from importlib.resources import files
from typing import get_args

from lantern_clash import Move, cli
from lantern_clash.path.reading import glade_of, glades, read, stops
from lantern_clash.path.stops import Kind

# Links and saves hold these. Add to them, and never take one away.
RELEASED = {
    "meadow": ["all-together", "long-grass", "big-shadow", "choir-practice"],
    "shore": ["low-tide", "ferry", "big-wave", "landing-party"],
    "garden": ["garden-gate", "old-wall", "seedlings", "hedge-maze"],
    "road": ["milestone", "candle", "delivery", "great-race"],
    "hollow": ["three-knocks", "supper", "crowded-branch", "parliament"],
    "library": ["open-book", "bookmark", "twist", "three-chapters"],
    "shop": ["closing-time", "full-jar", "small-change", "stocktaking"],
    "summit": ["midnight"],
}


def test_released_ids_stay():
    found = {glade.id: {stop.id for stop in glade.stops} for glade in glades()}
    assert all(set(ids) <= found[glade] for glade, ids in RELEASED.items())


def test_seven_hosted_glades_of_four_stops_lead_to_the_last():
    assert all(len(glade.stops) >= 4 for glade in glades()[:-1])
    *hosts, moth = (glade.host for glade in glades())
    assert len(set(hosts)) == 7 and all(hosts) and not moth
    assert {stop.kind for stop in stops().values()} == set(get_args(Kind))
    first, *_, last = stops().values()
    assert (first.id, last.id, last.temper) == ("all-together", "midnight", "midnight/1")


def test_every_solution_replays_and_meets_its_goal_at_its_last_move(capsys):
    assert cli.main(["path", "--json"]) == 0
    for told, stop in zip(json.loads(capsys.readouterr().out), stops().values(), strict=True):
        duel, solution = stop.start, told.pop("solution")
        glade, start = glade_of(stop).id, duel.to_dict()
        assert told == {"id": stop.id, "glade": glade, "kind": stop.kind, "start": start}
        for move in solution:
            assert stop.passed(duel) is None
            duel, _ = duel.apply(Move.parse(move))
        assert stop.passed(duel)


def test_the_file_reads_the_same_as_windows_saves_it():
    text = (files("lantern_clash.path") / "stops.toml").read_text("utf-8")
    assert read(text.replace("\n", "\r\n").encode("utf-8-sig")) == glades()
