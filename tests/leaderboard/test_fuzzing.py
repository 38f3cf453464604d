"""Whatever arrives gets an answer or a reason. The client would raise on any crash in the app."""

import json

import httpx
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.leaderboard.support import body, duels
from tests.strategies import DAYS, JSON, TEXT

FIELDS = st.sampled_from(["format", "seed", "moth", "moves", "daily", "practice"])


def assert_answered(reply: httpx.Response) -> None:
    if not reply.is_success:
        assert reply.status_code in (400, 409, 422)
        assert reply.json()["error"].endswith(".")


@given(st.integers(0, 400), st.integers(0, 10), st.binary(max_size=8))
def test_a_damaged_body_is_answered(sqlite_service, start: int, cut: int, patch: bytes) -> None:
    content = json.dumps(body("Pell", duels()[0])).encode()
    assert_answered(
        sqlite_service.request("POST", content=content[:start] + patch + content[start + cut :])
    )


@given(FIELDS, JSON)
def test_any_value_in_a_record_is_answered(sqlite_service, field: str, value: object) -> None:
    post = body("Pell", duels()[0])
    post["record"][field] = value
    assert_answered(sqlite_service.request("POST", content=json.dumps(post)))


@settings(max_examples=50)
@given(TEXT | JSON)
def test_any_name_is_answered(sql_service, name: object) -> None:
    assert_answered(sql_service.request("POST", content=json.dumps(body(name, duels()[0]))))


@given(
    st.dictionaries(
        st.sampled_from(["temper", "period", "page", "daily"]),
        st.sampled_from(["dusk", "all"]) | st.integers().map(str) | DAYS | st.text(max_size=12),
        max_size=2,
    )
)
def test_any_query_is_answered(sql_service, query: dict[str, str]) -> None:
    assert_answered(sql_service.get(**query))
