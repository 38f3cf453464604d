"""Each card's voice: its call as it is played, and a creature's cry as it strikes."""

from lantern_clash.page.sounds.parts import BELL, HARP, WOOD, Part, Recipe, hertz, hiss, tune

# The first formants of small voices.
_AH, _EH, _OH = ((950,), (1400,), (3100,)), ((680,), (2300,), (3200,)), ((560,), (950,), (3000,))
_JAWS = (420, 780, 450), (950, 1350, 900)
_BRASS = ((900, 1700, 1300),)
_HINGE = (700, 1050), (1900, 2500)


def _growl(pitch: tuple[float, ...], length: float, level: float) -> Part:
    voice = Part("sawtooth", pitch, length, level, attack=0.05, hold=length / 2)
    return voice._replace(bands=_JAWS, q=4, flutter=27)


def _hoot(pitch: tuple[float, ...], length: float, level: float, at: float) -> Part:
    return Part("triangle", pitch, length, level, (at,), attack=0.035, hold=length / 3, vibrato=12)


def _horn(note: float, length: float, level: float, *at: float) -> Part:
    pitch = hertz(note - 0.6, note, note, note)
    return Part("sawtooth", pitch, length, level, at, 0.015, length / 2, _BRASS, q=1.5)


def _drip(pitch: float, level: float, *at: float) -> Part:
    return Part("sine", (pitch, pitch * 2.2), 0.09, level, at)


def _sing(notes: tuple[float, ...], end: float, level: float, step: float) -> Recipe:
    """The voices come in one by one, each on a vowel of its own, and stop together."""
    return tuple(
        Part(
            "sawtooth",
            hertz(note - 0.5, *[note] * 5),
            length := end - number * step,
            level,
            (number * step,),
            attack=end / 12,
            hold=length / 2,
            bands=vowel,
            q=4,
            vibrato=35,
        )
        for number, (note, vowel) in enumerate(zip(notes, (_OH, _AH, _EH), strict=True))
    )


CALLS: dict[str, Recipe] = {
    # A growl, and the change counted out.
    "verdi": (
        _growl((68, 108, 92, 60), 0.62, 0.8),
        *tune(BELL, (36, 40, 38, 43), 0.4, 0.085, at=0.5, step=0.07),
    ),
    # Rolls through leaves, snuffles and grunts.
    "bramble": (
        hiss((2400, 4200), 0.4, 0.25, attack=0.14, flutter=19),
        hiss((1100, 1900), 0.085, 0.9, 0.34, 0.44, 0.54, attack=0.03, q=4),
        Part("square", (190, 165, 250), 0.2, 0.34, (0.66,), 0.03, 0.09, ((520,), (1250,)), q=4),
    ),
    # Hoo, h-hoooo: the last one put out.
    "hoot": (
        _hoot((400, 440, 410), 0.2, 0.2, at=0),
        _hoot((390, 420), 0.08, 0.15, at=0.34),
        _hoot((420, 440, 400, 330), 0.5, 0.2, at=0.46)._replace(flutter=13),
        hiss((850,), 0.2, 0.15, 0, 0.46, attack=0.04, q=3),
    ),
    # A page turns, and a harp says "once upon a time".
    "alba": (
        hiss((1800, 5200), 0.2, 0.2, attack=0.1),
        *tune(HARP, (12, 16, 14, 19, 24), 0.7, 0.125, at=0.12, step=0.11),
    ),
    # An oar, its drips, and a sailor's whistle.
    "tilda": (
        hiss((500, 1700, 900), 0.45, 0.45, attack=0.09, q=2),
        _drip(620, 0.2, 0.16, 0.36),
        _drip(900, 0.16, 0.25),
        Part("sine", hertz(26, 33, 33, 33, 28), 0.42, 0.08, (0.42,), 0.04, 0.26, vibrato=25),
    ),
    # Running feet, and a post horn.
    "pell": (
        hiss((1300,), 0.04, 0.9, 0, 0.045, 0.09, 0.135, 0.18, q=3),
        _horn(7, 0.075, 0.35, 0.22, 0.31),
        _horn(12, 0.26, 0.35, 0.4),
    ),
    "choir": _sing((7, 12, 16), 1.25, 0.145, step=0.16),
    # Two stitches, and a kind word hummed.
    "mending": (
        hiss((2200, 6000), 0.15, 0.6, 0, 0.17, attack=0.1, q=7),
        *(Part("sine", hertz(note), 0.8, 0.08, (0.25,), 0.2, 0.15, vibrato=10) for note in (4, 9)),
    ),
    # A match is struck, the wick catches, and the glass rings.
    "lighting": (
        hiss((3200, 5200), 0.14, 0.35, attack=0.03, q=2, flutter=70),
        hiss((250, 1100, 600), 0.7, 0.7, 0.1, attack=0.14, q=2),
        *tune(BELL, (24, 31), 1.4, 0.1, at=0.3),
    ),
    # One knock, since nobody knocks twice. Then the hinge.
    "thorn": (
        Part("triangle", (420, 310), 0.11, 0.4),
        hiss((900,), 0.06, 0.8, q=3),
        Part("sawtooth", (24, 58, 41, 95), 0.6, 1.8, (0.14,), 0.08, 0.4, _HINGE, q=14),
    ),
}

# Each is all but over when the blow lands.
CRIES: dict[str, Recipe] = {
    # A roar, and a breath of fire.
    "verdi": (_growl((85, 150, 110), 0.3, 0.45), hiss((600, 2600), 0.4, 0.2, attack=0.18)),
    # A ball of prickles, gathering speed.
    "bramble": (
        Part("square", (130, 330), 0.26, 0.3, (0,), 0.08, 0.12, ((500, 1100),), q=2, flutter=24),
        hiss((5200,), 0.03, 0.35, 0.02, 0.09, 0.14, 0.18, 0.215, q=4),
    ),
    # Two wingbeats, and a screech.
    "hoot": (
        hiss((450,), 0.09, 0.5, 0, 0.1, attack=0.04, q=2),
        Part("sawtooth", (900, 1500, 1350, 1050), 0.2, 0.15, (0.04,), 0.03, 0.1, ((1500,),), q=2),
    ),
    # Two hops.
    "alba": (Part("triangle", (260, 620, 700), 0.11, 0.16, (0, 0.12), hold=0.02),),
    # A bow wave.
    "tilda": (
        hiss((2600, 700), 0.3, 0.2, attack=0.08, q=3),
        _drip(620, 0.17, 0, 0.12),
        _drip(980, 0.15, 0.06, 0.17),
    ),
    # Off like a shot.
    "pell": (Part("sine", (700, 850, 2800), 0.2, 0.12, attack=0.04, hold=0.13, flutter=45),),
    "choir": _sing((12, 16, 19), 0.3, 0.09, step=0.02),
}

# For a card that has no voice yet.
PLAIN_CALL = tune(WOOD, (7, 12), 0.5, 0.19, step=0.1)
PLAIN_CRY = (hiss((1200, 3200), 0.28, 0.6, attack=0.16, q=5),)
