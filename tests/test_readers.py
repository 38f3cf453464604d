"""Each reader gives a value or its own error, whatever it is fed."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lantern_clash import Move
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.readers import readers
from lantern_clash.page.saves.formats import BadSave
from lantern_clash.page.text import files, troubles
from lantern_clash.page.wire.links import BadLink
from tests.strategies import JSON

READERS = readers()
OF_JSON = [name for name, reader in READERS.items() if reader.example.startswith("{")]


def in_words(error):
    """The page's readers give causes, which its text puts into words."""
    if isinstance(error, BadLink):
        return troubles.bad_link(error)
    return files.not_imported(error) if isinstance(error, BadSave) else str(error)


def assert_value_or_reason(reader, data):
    try:
        reader.read(data)
    except reader.errors as error:
        assert in_words(error).endswith(".")


def with_one_part_replaced(value, data):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        key = data.draw(
            st.sampled_from(list(value if isinstance(value, dict) else range(len(value))))
        )
        value[key] = with_one_part_replaced(value[key], data)
        return value
    return data.draw(JSON)


def test_each_example_is_sound_and_is_read_as_what_it_says():
    """Or the tests below would spoil what was refused already."""
    read = {name: reader.read(reader.example.encode()) for name, reader in READERS.items()}
    record, duel = play(7), play(7).replay()
    checks = {
        "move": lambda move: move == Move("play", "thorn", target=1),
        "record": lambda replayed: replayed == duel,
        "link": lambda link: link.record.moves == record.moves,
        "signed link": lambda link: link == read["link"],
        "options": lambda options: options == (7, {"temper": "dusk", "pace": "calm"}, [], "ferry"),
        "saved duel": lambda state: state.held.record == cut(record, 9),
        "saved match": lambda standings: standings["pell"] == standings["alba"],
        "saved duel of format 1": lambda state: state.session.book.results[0].record == record,
        "saved book": lambda state: (state.session.book.losses, state.banner) == (1, ()),
        "saved best": lambda state: state.session.book.best == 150,
        "saved path": lambda state: state.progress.lit == {"candle"} and state.play.moves,
        "saved settings": lambda state: state.preferences.name == "Pell",
        "bookmark": lambda state: (
            (state.screen.record.moves, state.screen.step) == (record.moves, 3)
        ),
        "import": lambda book: book.results[0].sparks == duel.sparks,
        "message": lambda heard: heard.status == 201,
        "reply": lambda ranking: ranking.top[0].name == "Pell",
        "post": lambda sparks: sparks == duel.sparks,
    }
    assert [name for name in READERS if not checks[name](read[name])] == []


@pytest.mark.parametrize("name", READERS)
@given(st.data(), st.integers(0, 10), st.binary(max_size=8) | st.text("019az-% ").map(str.encode))
def test_spoiled_bytes_get_a_value_or_a_reason(name, data, cut, patch):
    example = READERS[name].example.encode()
    start = data.draw(st.integers(0, len(example)))
    assert_value_or_reason(READERS[name], example[:start] + patch + example[start + cut :])


@pytest.mark.parametrize("name", OF_JSON)
@given(st.data())
def test_any_value_in_any_place_gets_a_value_or_a_reason(name, data):
    spoiled = with_one_part_replaced(json.loads(READERS[name].example), data)
    assert_value_or_reason(READERS[name], json.dumps(spoiled).encode())


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("piece", [b"[", b"9", b'"\\', b"\xcc\x81"])
def test_input_far_past_every_limit_gets_a_value_or_a_reason(name, piece):
    for size in 60_000, 3_000_000:
        assert_value_or_reason(READERS[name], piece * (size // len(piece)))
