import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern_clash.lab.bench import names as bench
from lantern_clash.leaderboard.lookalikes import skeleton
from lantern_clash.leaderboard.obscenities import is_obscene
from lantern_clash.names import (
    LONGEST_NAME,
    BadName,
    clean_name,
    fold_name,
    is_made_up,
    made_up_name,
)
from tests.leaderboard.support import SqlService, assert_refused, idle

REAL_NAMES = Path(__file__).with_name("real-names.txt").read_text("utf-8").replace("\n", ",")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Old \t Hoot\r\n", "Old Hoot"),
        ("Zoe\u0308", "Zoë"),
        ("\u200fليلى\u200e", "ليلى"),
        ("\ufeffPe\u200bll", "Pell"),
        ("e\u0301" * LONGEST_NAME, "é" * LONGEST_NAME),
    ],
)
def test_a_name_is_tidied(typed: str, kept: str) -> None:
    assert clean_name(typed) == kept


@pytest.mark.parametrize("hidden", list("\0\x1b\x7f\x9b\u202e\u2066\ud800\uffff"), ids=ascii)
def test_a_control_or_an_override_is_refused_by_its_number(hidden: str) -> None:
    with pytest.raises(BadName, match=f"U\\+{ord(hidden):04X}"):
        clean_name(f"Pe{hidden}ll")


@pytest.mark.parametrize(
    "name",
    ["", " ", "\u200d\u200c", "\u3164", "\u2800", "\ufe0f", "\u0301", "\U000e0200"],
    ids=ascii,
)
def test_an_invisible_name_is_refused(name: str) -> None:
    with pytest.raises(BadName, match="at least one"):
        clean_name(name)


@pytest.mark.parametrize("letter", ["x", unicodedata.normalize("NFD", "\u1f82")], ids=ascii)
def test_a_long_name_is_refused_and_never_cut(letter: str) -> None:
    assert len(clean_name(letter * LONGEST_NAME)) == LONGEST_NAME
    with pytest.raises(BadName, match=f"at most {LONGEST_NAME}"):
        clean_name(letter * (LONGEST_NAME + 1))


@pytest.mark.parametrize(
    "disguise", ["PELL", "\uff30ell", "P\u200dell", "Pell \u200d", "Pell\ufe0f"]
)
def test_case_width_and_unseen_characters_do_not_make_another_name(disguise: str) -> None:
    assert fold_name(clean_name(disguise)) == "pell"


@settings(max_examples=300)
@given(st.text(st.characters() | st.characters(categories=["Cc", "Cf", "Cs", "Mn", "Z"])))
def test_whatever_the_form_accepts_is_safe_and_passes_the_service_unchanged(text: str) -> None:
    try:
        name = clean_name(text)
    except BadName:
        return
    assert clean_name(name) == name
    assert fold_name(name)
    assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name))
    assert not {"RLO", "LRO", "RLE", "RLI"} & set(map(unicodedata.bidirectional, name))


def test_real_names_and_places_pass():
    names = [name.strip() for name in REAL_NAMES.split(",") if name.strip()]
    assert len(names) > 400
    assert [name for name in names if clean_name(name) != name or is_obscene(name)] == []


def test_obscenities_are_found_through_the_usual_disguises():
    names = """fuck, FUCK you, xXfuckXx, f u c k, f.u.c.k, fuuuuck, f*ck, fück, \uff46uck,
    fu\u0441k, sh1t, $hit, shiiit, s h i t, BigShit, shit99, Mr_Shit, a$$, b!tch, my ass, Asssss,
    p3nis, cunt, blow job, n1gg3r, Hitler88, 🖕, puta, Arschloch, merde, connard, cazzo, kurwa,
    хуй, Сука, 傻逼"""
    assert [name for name in names.split(",") if not is_obscene(name.strip())] == []


@pytest.mark.parametrize(
    "names",
    [
        "eatshit, xXshitXx, bigdickrick, hijodeputa, niquetamere, s1ut, sh it, f**k",
        "Sieg Heil, whitepower88, Adolf1488, 14/88, gasthejews, Ausländer raus",
        "kill yourself, imgonnakillyou, i want to die, te voy a matar, убей себя, 死ね死ね",
        "TimmyIsFat, nobodylikesyou, smokeweed420, MethDealer",
        "add me on snapchat, dm me, me chama no zap, 加我微信",
    ],
    ids=["run together", "hate", "harm", "bullying and drugs", "invitations"],
)
def test_each_kind_of_unfit_name_is_found(names):
    assert [name for name in names.split(", ") if not is_obscene(name)] == []


def test_the_bench_gives_rates_and_names_the_misses_only_when_asked(tmp_path, monkeypatch, capsys):
    (tmp_path / "unfit.txt").write_text("# A comment\n@pell\neatshit\n\nOtter\nWren\n", "utf-8")
    (tmp_path / "ordinary.txt").write_text("かなめ\n", "utf-8")
    for flags in [], ["--show"]:
        monkeypatch.setattr("sys.argv", ["names", str(tmp_path), *flags])
        bench.main()
        printed = capsys.readouterr().out
        assert "unfit: 2 of 4 refused, 50.0%" in printed
        assert "ordinary: 0 of 1 refused" in printed
        assert ("Otter" in printed) == bool(flags)


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("pell@mail.example, pell @gmail, pell\uff20mail.example", "e-mail"),
        ("http://x, www.pell, pell.com, PELL.GG, x.yz/pell, pell dot com, pell\uff0ecom", "link"),
        ("5550100199, +44 7700 900123, (555) 010-0199, call 555.0100, ٠٥٥٥٠١٠٠١٩٩", "phone"),
        ("pell.de, pell.de 7, pell.co.uk", "link"),
        ("@emma_2013, Pell @pell, snap: pell, pell#1234", "other apps"),
        ("13f, f/12, Pell 12yo, 11 years old, im12, girl 12, tengo 12 años, 12歳", "your age"),
        ("عمري ٩ سنوات, سارة 9 سنوات, ليلى ٨ سنين, عمري 9, tengo 9, I am 9", "your age"),
        ("I'm 9, im9, ana_tengo_9, عمرى 9", "your age"),
    ],
)
def test_a_way_to_reach_a_child_is_refused(names, reason):
    for name in names.split(","):
        with pytest.raises(BadName, match=reason):
            clean_name(name)


def test_lookalikes_share_a_skeleton_and_other_names_do_not():
    disguises = """Troll., T r o l l, Tr\u043ell, \u0422r\u03bfll, TR0LL, TroII, Tróll, ᴛʀᴏʟʟ,
    Trøll, _troll_🙂"""
    assert {skeleton(name) for name in disguises.split(",")} == {"troll"}
    others = ["Troll", "Trolley", "Stroll", "Troll 2", "🙂", "🏮", "राम", "रीमा", "李雷", "李蕾"]
    assert len(set(map(skeleton, others))) == len(others)


def test_every_made_up_name_is_taken():
    # The number does not change what the two words spell, so each pair is tried once.
    names = {made_up_name(number) for number in range(42 * 42)} | {made_up_name(2**53)}
    assert len(names) > 42 * 42
    assert all(is_made_up(name) and clean_name(name) == name for name in names)
    assert [name for name in names if is_obscene(name)] == []


def test_the_owner_can_allow_only_made_up_names(sqlite):
    service = SqlService(sqlite, names="made-up")
    for name in "Pell", "Mossy Pell 7", "Mossy Otter 7 x", "Mossy Otter 69":
        assert_refused(service.post(name, idle(1)), 422, "only made-up names")
    assert service.post("Mossy Otter 7", idle(1)).status_code == 201


@pytest.mark.parametrize("name", ["Ana1", "Nicholas5", "Ben10Girl", "Ice Age 10", "F15 Eagle"])
def test_a_number_in_a_nickname_is_not_always_a_letter_or_an_age(name):
    assert not is_obscene(clean_name(name))
