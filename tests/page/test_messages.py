"""What comes from the embedding page and from the leaderboard."""

import json

import pytest

from lantern_clash.page.text.posting import failed
from lantern_clash.page.wire.host import Mute, Pause, PostAnswer, message, read_message
from lantern_clash.page.wire.replies import RankedName, read_reply


@pytest.mark.parametrize(
    ("sent", "heard"),
    [
        (message("pause"), Pause(True)),
        (message("mute"), Mute(True)),
        (message("mute", muted=False), Mute(False)),
        (message("posted", id=3, status=201, body={}), PostAnswer(3, 201, {})),
        (message("mute", muted="yes"), None),
        (message("dance"), None),
        (message("pause") | {"version": 2}, None),
        (message("pause") | {"version": True}, None),
        (message("pause") | {"game": "another"}, None),
        (message("pause", padding="x" * 70_000), None),
        ("pause", None),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_only_a_message_of_the_right_shape_is_heard(sent, heard):
    assert read_message(json.dumps(sent)) == heard


def test_a_reply_gives_the_rank_and_the_top_ten():
    row = {"rank": 1, "name": "李雷", "sparks": 192}
    ranking = read_reply(201, {"rank": 40, "top": [row] * 25})
    assert (ranking.rank, ranking.top) == (40, [RankedName(1, "李雷", 192)] * 10)


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (422, {"error": "The duel is unfinished."}, "refused the post. The duel is unfinished"),
        (503, {"error": "It is busy."}, "in trouble. It is busy"),
        (502, None, "error 502"),
        (0, None, "could not be reached"),
        (200, {"ok": True}, "made no sense"),
        (200, {"rank": 1, "top": [{"name": 5}]}, "made no sense"),
    ],
)
def test_any_other_reply_gets_a_plain_message(status, body, words):
    assert words in failed(read_reply(status, body))
