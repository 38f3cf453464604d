"""Each thing that can be wrong with a stop is said, with the stop's name."""

import pytest

from lantern_clash.lab.path.proofs import prove
from lantern_clash.path.reading import BadStop, read, read_stop
from tests.path.drafts import CLEAR, COMEBACK, COUNT, DUEL, GLADE, HOST, SURVIVE, WIN, file_of

CROWDED = {
    "light": 11,
    "field": ["verdi", "bramble", "alba"],
    "hand": ["thorn", "mending", "pell"],
    "draws": ["choir", "hoot"],
}


def without(draft, key):
    return {name: value for name, value in draft.items() if name != key}


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        (without(WIN, "hint"), "hint is missing"),
        (WIN | {"idea": " "}, "idea is empty"),
        (WIN | {"name": 3}, "name must be text"),
        (WIN | {"lanterns": True}, "lanterns must be a whole number"),
        (WIN | {"lanterns": 7}, "lanterns must be from 2 to 6, not 7"),
        (WIN | {"kind": "draw"}, "kind must be one of win, "),
        (WIN | {"id": "new one"}, "id must be at most 40 small letters"),
        (WIN | {"swift": 1}, "swift has no meaning here"),
        (WIN | {"moth": []}, "moth must be a table"),
        (WIN | {"moth": {"lite": 1}}, "moth: lite has no meaning here"),
        (WIN | {"moth": {"hand": "pell"}}, "hand must be a list"),
        (WIN | {"moth": {"hand": ["owl"]}}, "no card called 'owl'"),
        (WIN | {"moth": {"field": ["thorn"]}}, "thorn is a trick"),
        (WIN | {"moth": {"field": ["hoot 4"]}}, "Heart of hoot must be from 1 to 3"),
        (WIN | {"moth": {"field": ["pell", "hoot"] * 2}}, "a field holds 3"),
        (WIN | {"moth": {"hand": ["pell", "hoot", "alba"] * 2}}, "may hold 5 cards"),
        (WIN | {"moth": {"hand": ["verdi"] * 2}}, "a deck has 1 of verdi"),
        (SURVIVE | {"moth": {"light": 3}}, "draws must name the 1"),
        (COMEBACK | {"turns": 5}, "turns must be from 2 to 4"),
        (DUEL | {"temper": "dusk"}, "temper must be one of drowsy/1"),
        (DUEL | {"deck": {"pell": 15}}, "A deck holds 16 cards"),
        (DUEL | {"deck": {"owl": 16}}, "no card called 'owl'"),
    ],
)
def test_the_reader_refuses(draft, fault):
    with pytest.raises(BadStop, match=f"^Stop new.*{fault}"):
        read(file_of(draft))


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (b"[[glade", "not TOML"),
        (b"\xff", "not TOML in UTF-8"),
        (b"a = " + b"[" * 5000, "not TOML"),
        (b"", "The file: it has no glade"),
        (b"glade = [1]", "each glade must be a table"),
        (GLADE.encode(), "Glade dell: it has no stop"),
        (GLADE.replace("pell", "thorn").encode(), "Glade dell: host must be one of"),
        (file_of(without(WIN, "id")), "Stop 1: id is missing"),
        (file_of(WIN, CLEAR).replace(HOST.encode(), b""), "must hold the last stop alone"),
        (file_of(WIN).replace(b"[[glade.stop]]", b"[glade.stop]"), "double brackets"),
        (file_of(WIN) + b"\n" + file_of(WIN), "pell hosts another glade already"),
        (file_of(WIN, CLEAR), "Stop new: the id is used twice"),
        (file_of(WIN) + b"\n" + file_of(WIN | {"id": "b"}), "Glade dell: the id is used twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(file, fault):
    with pytest.raises(BadStop, match=fault):
        read(file)


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        (WIN | {"name": "n" * 23}, "name may have 22 characters"),
        (WIN | {"hint": "so " * 15}, "hint may have 14 words"),
        (WIN | {"idea": "so " * 17}, "idea may have 16 words"),
        (WIN | {"moth": {"light": 6}}, "cannot be passed"),
        (SURVIVE | {"moth": {"field": ["verdi"], "draws": ["thorn"]}}, "cannot be passed"),
        (SURVIVE | {"keeper": {"light": 6}}, "only ending turns"),
        (CLEAR | {"moth": {}}, "no creature to clear"),
        (COMEBACK | {"moth": {"light": 1, "draws": ["pell"]}}, "start with less Light"),
        (COMEBACK | {"moth": {"light": 3, "draws": ["pell"]}}, "won in one turn"),
        (COUNT | {"keeper": CROWDED, "moth": CROWDED}, "over 4,000 positions"),
        (without(COMEBACK, "swift"), "must have both pars"),
        (without(DUEL, "bright"), "must have both pars"),
        (COMEBACK | {"swift": 1}, "swift = 1 was not reached. The best found is 2"),
        (COMEBACK | {"bright": 62}, "bright = 62 was not reached. The best found is 61"),
        (COUNT | {"bright": 999}, "bright = 999 was not reached"),
        (DUEL | {"swift": 1}, "swift = 1 was not reached"),
        (without(DUEL, "deck") | {"temper": "midnight/1", "seed": 1}, "does not win it"),
    ],
)
def test_the_proof_refuses(draft, fault):
    with pytest.raises(BadStop, match=f"^Stop new: .*{fault}"):
        prove(read_stop(draft))
