"""Stops of the real Path, chosen by what they are and not by name."""

from lantern_clash.path import reading

STOPS = list(reading.stops().values())
FIRST_GLADE = reading.glades()[0]
ONE_OF_EACH_KIND = list({stop.kind: stop for stop in reversed(STOPS)}.values())


def first(kind):
    return next(stop for stop in STOPS if stop.kind == kind)
