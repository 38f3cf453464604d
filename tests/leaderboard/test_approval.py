"""The three settings for names, and the queue of those that wait, on every store."""

import json

from lantern_clash.names import is_made_up
from tests.leaderboard.support import TODAY, SqlService, assert_refused, daily_duel, duels, idle


def public(service):
    """All that anybody can read."""
    queries = [{"period": each} for each in ("today", "week", "all")] + [{"daily": TODAY}]
    return json.dumps([service.get(**query).json() for query in queries])


def queue(service):
    return [each["name"] for each in service.owner("/status").json()["waiting"]]


def test_a_typed_name_is_in_no_public_reply_until_it_is_approved_and_then_it_stays_so(service):
    low, _, high = duels()
    service.order(names="approved")
    replies = [service.post("Emma", low), service.post("Emma", low), service.post("EMMA", idle(1))]
    replies += [service.post("Emma", daily_duel(TODAY)), service.post("Mossy Otter 7", idle(2))]
    first, made_up = replies[0].json(), replies[-1].json()
    assert (first["rank"], first["names"]) == (1, "approved") and is_made_up(first["shown_as"])
    assert service.names() == [first["shown_as"], "Mossy Otter 7"] and "shown_as" not in made_up
    assert "emma" not in (public(service) + "".join(each.text for each in replies)).lower()
    assert queue(service) == ["Emma"]
    assert service.owner(find=first["shown_as"]).json()["entries"][0]["name"] == "Emma"

    assert service.order(approve="Emma").json() == {"changed": True, "entries": 2}
    assert (service.names(daily=TODAY), queue(service)) == (["Emma"], [])
    assert "shown_as" not in service.post("Emma", high).json()
    assert "shown_as" in service.post("eMMa", idle(3, "drowsy/1")).json()


def test_no_change_of_setting_shows_a_name_that_waits_or_was_declined(service):
    service.post("Earlier", idle(1))
    service.order(names="approved")
    for seed, name in enumerate(["Waits", "Declined", "Blocked"], 2):
        service.post(name, idle(seed))
    service.order(decline="Declined")
    service.order(block="Blocked")
    assert queue(service) == ["Earlier", "Waits"] and all(map(is_made_up, service.names()))
    service.order(names="made-up")
    assert all(map(is_made_up, service.names()))
    service.order(names="any")
    assert [name for name in service.names() if not is_made_up(name)] == ["Earlier"]
    assert queue(service) == ["Waits"]


def test_the_owners_choice_overrides_the_flag(sqlite):
    service = SqlService(sqlite, names="approved")
    reply = service.post("Pell", idle(1)).json()
    assert "shown_as" in reply and "names" not in reply
    service.order(names="made-up")
    assert_refused(service.post("Alba", idle(2)), 422, "only made-up names")
    service.order(names="any")
    assert "shown_as" not in SqlService(sqlite, names="made-up").post("Alba", idle(2)).json()
    assert service.order(names="some").status_code == 400
