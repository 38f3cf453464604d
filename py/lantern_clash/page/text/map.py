"""What is said on the map of the Path."""

from lantern_clash.engine.cards import CARDS
from lantern_clash.page.text import path
from lantern_clash.path.stops import Glade, Medal, Stop

COUNT = "{lit} of {all} lanterns are lit"
SHORT_COUNT = "{lit}/{all}"

_STOPS = {
    "unlit": "{name}. {goal}. Not lit yet.",
    "begun": "{name}. {goal}. Half played.",
    "lit": "{name}. {goal}. Lit.",
}
_MEDALS = {True: "{medal} medal won.", False: "{medal} medal not won yet."}


def stop_name(stop: Stop, light: str, medals: dict[Medal, bool]) -> str:
    sentences = (_MEDALS[won].format(medal=path.MEDALS[medal]) for medal, won in medals.items())
    return " ".join([_STOPS[light].format(name=stop.name, goal=path.goal(stop)), *sentences])


def host_name(glade: Glade, *, is_finished: bool) -> str:
    if not glade.host:
        return "The Midnight Moth"
    return ("{name}, gilded" if is_finished else "{name}").format(name=CARDS[glade.host].name)
