"""Sharing a duel, and being sent one."""

from lantern_clash.engine import Duel, Record
from lantern_clash.engine.cards import MOST_SPARKS
from lantern_clash.page.model.book import Result, Score
from lantern_clash.page.model.marks import Mark, marks
from lantern_clash.page.text import dated, sparks, verdict
from lantern_clash.phrases import Phrase, say

SEND = Phrase("Send to a friend")
COPY = Phrase("Copy for a friend")
SENT = Phrase("Sent!")
COPIED = Phrase("Copied. Paste it to a friend!")
CANNOT_COPY = Phrase("The game cannot copy here. The text is selected for you.")

CHALLENGE_TITLE = Phrase("A challenge")
CHALLENGE_YES = Phrase("Play this deal")
ANSWER_TITLE = Phrase("An answer")
ANSWER_YES = Phrase("Play it again")
INVITATION = {
    "drowsy": Phrase("A friend invites you to play their deal, against the drowsy temper."),
    "dusk": Phrase("A friend invites you to play their deal, against the dusk temper."),
    "midnight": Phrase("A friend invites you to play their deal, against the midnight temper."),
}
WILL_SET_ASIDE = Phrase("Your duel will be set aside, and the menu takes you back to it.")

_TITLES = {
    "drowsy": Phrase("Lantern Clash, drowsy temper"),
    "dusk": Phrase("Lantern Clash, dusk temper"),
    "midnight": Phrase("Lantern Clash, midnight temper"),
}

# Translators: The key to a shared picture's marks, in about 11 letters. The Moth is the one hit.
MARK_NAMES: dict[Mark, Phrase] = {
    "light taken": Phrase("Moth hit"),
    "felled": Phrase("Sparks won"),
    "light lost": Phrase("Keeper hit"),
    "quiet": Phrase("Neither side gained"),
}
_EMOJI: dict[Mark, str] = {"light taken": "🏮", "felled": "✨", "light lost": "🌙", "quiet": "▫️"}


def title(record: Record) -> str:
    if record.daily:
        named = say("Lantern Clash, daily duel {day}", day=dated(record.daily))
    else:
        named = _TITLES[record.temper]()
    return say("{title} (practice)", title=named) if record.practice else named


def figures(duel: Duel) -> str:
    """No duel can end in its first round."""
    if duel.winner == "keeper":
        return say("Won in {n} rounds · {sparks}", n=duel.round, sparks=sparks(duel.sparks))
    return say("Lost in {n} rounds · {sparks}", n=duel.round, sparks=sparks(duel.sparks))


def boast(record: Record, duel: Duel) -> str:
    """A result to share. It names no card and no move, so it spoils nothing."""
    row = "".join(_EMOJI[mark] for mark in marks(record))
    return f"{title(record)}\n{figures(duel)}\n{row}"


def card_in_words(record: Record, duel: Duel) -> str:
    """All that the picture card shows, for a screen reader."""
    rounds = (
        say("Round {round}: {mark}.", round=round, mark=MARK_NAMES[mark]())
        for round, mark in enumerate(marks(record), 1)
    )
    return "\n".join([title(record), verdict.heading(duel), figures(duel), *rounds])


def dare(friend: Score) -> str:
    # Translators: “They” is one friend, who sent a challenge.
    if not friend.won:
        phrase = Phrase("They lost in {n} rounds, with {sparks}. Can you win?")
    elif friend.sparks == MOST_SPARKS:
        phrase = Phrase("They won in {n} rounds, with a perfect {sparks}. Can you be swifter?")
    else:
        phrase = Phrase("They won in {n} rounds, with {sparks}. Can you be swifter, or earn more?")
    return phrase(n=friend.rounds, sparks=sparks(friend.sparks))


def answered(own: Result, friend: Score) -> str:
    return f"{say('You have both played this deal.')} {compared(own._replace(to_beat=friend))}"


def compared(result: Result) -> str:
    """Sparks pay for a long duel, so swiftness is told too, and neither is called the winner."""
    friend = result.to_beat
    assert friend
    if friend == Score(result.sparks, True, result.rounds) and result.won:
        tie = Phrase("You both won in {n} rounds, with {sparks}. A dead heat!")
        return tie(n=result.rounds, sparks=sparks(result.sparks))
    return f"{_on_swiftness(result, friend)} {_on_sparks(result.sparks, friend.sparks)}".strip()


def _on_swiftness(result: Result, friend: Score) -> str:
    own, theirs = result.rounds, friend.rounds
    if theirs is None:
        return say("You won in {n} rounds!", n=own) if result.won else ""
    if not (result.won or friend.won):
        return say("The Moth beat you both.")
    if not result.won:
        return say("Your friend won, in {n} rounds.", n=theirs)
    if not friend.won:
        return say("You won in {n} rounds, where your friend lost!", n=own)
    if own < theirs:
        return say("You were swifter than your friend: {n} rounds to {more}!", n=own, more=theirs)
    if own > theirs:
        return say("Your friend was swifter: {n} rounds to {more}.", n=theirs, more=own)
    return say("You both won in {n} rounds.", n=own)


def _on_sparks(own: int, theirs: int) -> str:
    if own > theirs:
        return say("You earned more Sparks: {more} to {less}!", more=own, less=theirs)
    if own < theirs:
        return say("Your friend earned more Sparks: {more} to {less}.", more=theirs, less=own)
    return say("You both earned {n} Sparks.", n=own)
