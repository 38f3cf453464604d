"""What is said on the map of the Path."""

from lantern_clash.engine.cards import full_name
from lantern_clash.page.text import path
from lantern_clash.path.stops import Glade, Medal, Stop
from lantern_clash.phrases import Phrase, say

COUNT = Phrase("{lit} of {n} lanterns are lit")

_STOPS = {
    "unlit": Phrase("{name}. {goal}. Not lit yet."),
    "begun": Phrase("{name}. {goal}. Half played."),
    "lit": Phrase("{name}. {goal}. Lit."),
}
_MEDALS = {True: Phrase("{medal} medal won."), False: Phrase("{medal} medal not won yet.")}


def stop_name(stop: Stop, light: str, medals: dict[Medal, bool]) -> str:
    sentences = (_MEDALS[won](medal=path.MEDALS[medal]()) for medal, won in medals.items())
    return " ".join([_STOPS[light](name=say(stop.name), goal=path.goal(stop)), *sentences])


def host_name(glade: Glade, *, is_finished: bool) -> str:
    if not glade.host:
        return say("The Midnight Moth")
    return (
        say("{card}, gilded", card=full_name(glade.host)) if is_finished else full_name(glade.host)
    )
