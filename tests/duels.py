"""Real duels against the default Moth, for a browser to play or to resume."""

from itertools import count

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, first_moment, play
from lantern_clash.lab.rigs.visitor import keepers_moves
from lantern_clash.review import work
from lantern_clash.review.findings import study


def first_duel(wanted):
    return next(record for record in map(play, count()) if wanted(record.replay()))


def keepers_moment(wanted):
    return first_moment(lambda duel: duel.turn == "keeper" and not duel.winner and wanted(duel))


def near_end(record):
    """The duel just before the Keeper's last move."""
    *_, (last, _) = keepers_moves(record)
    return cut(record, list(record.positions()).index(last))


def finish(visitor, record):
    """Play out a duel that was opened `near_end`."""
    visitor.play(record, len(near_end(record).moves))


def _lost_for_want_of_a_strike(record):
    if record.replay().winner != "moth":
        return False
    findings = work.finish(study(record))
    return (
        findings.summary == "lost_by_slip"
        and "fell" in findings.lessons[0].better.statements[0].kind
    )


WIN = first_duel(lambda duel: (duel.winner, duel.ending) == ("keeper", "light") and duel.round < 8)
LOSS = first_duel(lambda duel: (duel.winner, duel.ending) == ("moth", "light") and duel.round < 8)
SETTLED = first_duel(lambda duel: (duel.winner, duel.ending) == ("keeper", "decks"))
SQUANDERED = next(filter(_lost_for_want_of_a_strike, map(play, count())))
# The Keeper has a creature ready and a card to play, and the Moth has creatures to strike with.
MELEE = keepers_moment(
    lambda duel: (
        len(duel.moth.field) > 1
        and {move.verb for move in duel.legal_moves() if move.card != "thorn"} > {"strike", "end"}
        and not duel.apply(END)[0].winner
    )
)
