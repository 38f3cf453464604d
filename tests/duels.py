"""Real duels against the default Moth, for a browser to play or to resume."""

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.duels import cut, first_moment, play


def keepers_moment(wanted):
    return first_moment(lambda duel: duel.turn == "keeper" and not duel.winner and wanted(duel))


def near_end(record):
    """The duel just before the Keeper's last move."""
    turns = [duel.turn for duel in record.positions()][:-1]
    return cut(record, max(made for made, turn in enumerate(turns) if turn == "keeper"))


def finish(visitor, record):
    """Play out a duel that was opened `near_end`."""
    visitor.play(record, len(near_end(record).moves))


# A released temper never changes a move, so these stay as they are.
WIN = play(2)  # In round 5.
QUICK_WIN = play(264)  # In 16 clicks, for a page that cannot be given a saved duel.
LOSS = play(478)  # In round 7.
SETTLED = play(25)  # Won when both decks run out.
SQUANDERED = play(7)  # Lost for want of a strike that would have felled a creature.
# The Keeper has a creature ready and a card to play, and the Moth has creatures to strike with.
MELEE = keepers_moment(
    lambda duel: (
        len(duel.moth.field) > 1
        and {move.verb for move in duel.legal_moves() if move.card != "thorn"} > {"strike", "end"}
        and not duel.apply(END)[0].winner
    )
)
