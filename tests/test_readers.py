"""Each reader gives a value or its own error, whatever it is fed."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lantern_clash.lab.rigs.readers import readers
from tests.strategies import JSON

READERS = readers()
OF_JSON = [name for name, reader in READERS.items() if reader.example.startswith("{")]


def assert_value_or_reason(reader, data):
    try:
        reader.read(data)
    except reader.errors as error:
        assert str(error).endswith(".")


def with_one_part_replaced(value, data):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        key = data.draw(
            st.sampled_from(list(value if isinstance(value, dict) else range(len(value))))
        )
        value[key] = with_one_part_replaced(value[key], data)
        return value
    return data.draw(JSON)


@pytest.mark.parametrize("name", READERS)
def test_the_example_gives_a_value(name):
    assert READERS[name].read(READERS[name].example.encode())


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
