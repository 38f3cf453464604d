"""What the review says."""

from lantern_clash.page.text import plural

CHANCE = "Chance of winning: {n}%."
STEP = "{step} of {moves}"
ROUND = "Round {n}."
TRY_TITLE = "Try another way?"
TRY_YES = "Start practice"
TRY_COSTS = (
    "Playing on from the start of round {round} is practice. "
    "A practice duel sets no best score and cannot be posted."
)


def turning_point(round: int, advice: str) -> str:
    return f"Round {round}, a turning point. {advice}"


def summary(rounds: list[int]) -> str:
    if not rounds:
        return "No turn had a clearly better line. Step through the duel, or play it through."
    one = "There was a clearly better line in round {rounds}. The diamond takes you there."
    other = "There was a clearly better line in rounds {rounds}. The diamond takes you there."
    return plural(len(rounds), one, other, rounds=", ".join(map(str, rounds)))
