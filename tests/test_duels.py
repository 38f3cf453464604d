"""The duels that the browser tests rest on are what their names say."""

from lantern_clash.review.findings import study
from lantern_clash.review.work import finish
from tests.duels import LOSS, QUICK_WIN, SETTLED, SQUANDERED, WIN


def test_each_ends_as_its_name_says():
    duels = [record.replay() for record in (WIN, QUICK_WIN, LOSS, SETTLED)]
    assert [duel.winner for duel in duels] == ["keeper", "keeper", "moth", "keeper"]
    assert [duel.ending for duel in duels] == ["light", "light", "light", "decks"]


def test_the_squandered_one_was_lost_for_want_of_a_strike():
    findings = finish(study(SQUANDERED))
    assert findings.summary == "lost_by_slip"
    assert "fell" in findings.lessons[0].better.statements[0].kind
