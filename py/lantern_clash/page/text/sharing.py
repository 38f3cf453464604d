"""Sharing a duel, and being sent one."""

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.model.book import Result, Score
from lantern_clash.page.model.marks import Mark, marks
from lantern_clash.page.text import verdict

SEND = "Send to a friend"
COPY = "Copy for a friend"
SENT = "Sent!"
COPIED = "Copied. Paste it to a friend!"
CANNOT_COPY = "The game cannot copy here. The text is selected for you."

CHALLENGE_TITLE = "A challenge"
CHALLENGE_YES = "Play this deal"
ANSWER_TITLE = "An answer"
ANSWER_YES = "Play it again"
INVITATION = {
    "drowsy": "A friend invites you to play their deal, against the drowsy temper.",
    "dusk": "A friend invites you to play their deal, against the dusk temper.",
    "midnight": "A friend invites you to play their deal, against the midnight temper.",
}
WILL_SET_ASIDE = "Your duel will be set aside, and the menu takes you back to it."

_TITLES = {
    "drowsy": "Lantern Clash, drowsy temper",
    "dusk": "Lantern Clash, dusk temper",
    "midnight": "Lantern Clash, midnight temper",
}

MARK_NAMES: dict[Mark, str] = {
    "light taken": "Moth hit",
    "felled": "Sparks won",
    "light lost": "Keeper hit",
    "quiet": "Neither side gained",
}
_EMOJI: dict[Mark, str] = {"light taken": "🏮", "felled": "✨", "light lost": "🌙", "quiet": "▫️"}


def title(record: Record) -> str:
    named = f"Lantern Clash, daily duel {record.daily}" if record.daily else _TITLES[record.temper]
    return f"{named} (practice)" if record.practice else named


def figures(duel: Duel) -> str:
    """No duel can end in its first round."""
    if duel.winner == "keeper":
        return f"Won in {duel.round} rounds · {duel.sparks} Sparks"
    return f"Lost in {duel.round} rounds · {duel.sparks} Sparks"


def boast(record: Record, duel: Duel) -> str:
    """A result to share. It names no card and no move, so it spoils nothing."""
    row = "".join(_EMOJI[mark] for mark in marks(record))
    return f"{title(record)}\n{figures(duel)}\n{row}"


def card_in_words(record: Record, duel: Duel) -> str:
    """All that the picture card shows, for a screen reader."""
    rounds = (f"Round {n}: {MARK_NAMES[mark]}." for n, mark in enumerate(marks(record), 1))
    return "\n".join([title(record), verdict.heading(duel), figures(duel), *rounds])


def dare(friend: Score) -> str:
    sparks, won, rounds = friend
    if not won:
        return f"They lost in {rounds} rounds, with {sparks} Sparks. Can you win?"
    if sparks == MOST_SPARKS:
        return f"They won in {rounds} rounds, with a perfect {sparks} Sparks. Can you be swifter?"
    return f"They won in {rounds} rounds, with {sparks} Sparks. Can you be swifter, or earn more?"


def answered(own: Result, friend: Score) -> str:
    return f"You have both played this deal. {compared(own._replace(to_beat=friend))}"


def compared(result: Result) -> str:
    """Sparks pay for a long duel, so swiftness is told too, and neither is called the winner."""
    friend = result.to_beat
    assert friend
    if friend == Score(result.sparks, True, result.rounds) and result.won:
        return f"You both won in {result.rounds} rounds, with {result.sparks} Sparks. A dead heat!"
    return f"{_on_swiftness(result, friend)} {_on_sparks(result.sparks, friend.sparks)}".strip()


def _on_swiftness(result: Result, friend: Score) -> str:
    own, theirs = result.rounds, friend.rounds
    if theirs is None:
        return f"You won in {own} rounds!" if result.won else ""
    if not result.won:
        return f"Your friend won, in {theirs} rounds." if friend.won else "The Moth beat you both."
    if not friend.won:
        return f"You won in {own} rounds, where your friend lost!"
    if own < theirs:
        return f"You were swifter than your friend: {own} rounds to {theirs}!"
    if own > theirs:
        return f"Your friend was swifter: {theirs} rounds to {own}."
    return f"You both won in {own} rounds."


def _on_sparks(own: int, theirs: int) -> str:
    if own > theirs:
        return f"You earned more Sparks: {own} to {theirs}!"
    if own < theirs:
        return f"Your friend earned more Sparks: {theirs} to {own}."
    return f"You both earned {own} Sparks."
