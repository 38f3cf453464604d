"""The `.po` files: that they are whole, and what the build makes of one that is not."""

import json
import shutil

import pytest

from lantern_clash.cli import main
from lantern_clash.site import bundle, extracting, languages, runtime, translating
from lantern_clash.site.build import finish
from lantern_clash.site.config import SiteConfig
from lantern_clash.terminal import CommandError

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'


@pytest.fixture(scope="module")
def template():
    return extracting.template()


def test_the_template_has_every_sentence(template):
    """If this fails, run `python3 run.py translate`."""
    assert translating.TEMPLATE.read_bytes() == translating.written(template)
    files = {file.rpartition("/")[2] for message in template for file, _ in message.locations}
    assert files > {"index.html", "howto.py", "stops.toml", "refusals.py", "names.py", "boot.js"}


@pytest.mark.parametrize("path", languages.paths(), ids=languages.code_of)
def test_a_catalogue_translates_every_sentence_with_every_blank(template, path):
    translated = {(it.context, it.id) for it in languages.read(path) if languages.is_translated(it)}
    assert translated == {(it.context, it.id) for it in template if it.id}
    assert len(languages.compiled(path)["entries"]) == len(template)


def compile_po(folder, entries, name="fr.po", header=HEADER, encoding="utf-8", newline="\n"):
    (folder / name).write_text(header + entries, encoding, newline=newline)
    return languages.compiled(folder / name)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Play {card}."\nmsgstr "Joue."', "line 4: the blank {card} is missing"),
        ('msgid "Play {card}."\nmsgstr "Joue {card} {carte}."', "there is no blank {carte}"),
        ('msgid "{card} fell."\nmsgstr "{card:Tombé|Tombée}."', "the blank {card} is missing"),
        ('msgid "{card} fell."\nmsgstr "{card:Le/La} {card}."', "parted by a bar"),
        ('msgid "Play {card}."\nmsgstr "Joue {card."', "a brace is not paired"),
        ('msgid "Round {round}"\nmsgstr "{round:un|une}"', "{round} has no gender"),
        ('msgid "{n} x"\nmsgid_plural "{n} x"\nmsgstr[0] "un"\nmsgstr[1] "des"', "{n} is missing"),
        ('msgctxt "gender of alba"\nmsgid "1"\nmsgstr "f"', "a gender is a number"),
        ('msgid "Close"\nmsgtsr "Fermer"', "fr.po, line 5: write it like"),
        ('msgid "Close"\nmsgstr "Fermer', "fr.po, line 5: write it like"),
    ],
)
def test_a_fault_in_a_translation_is_named(tmp_path, entry, fault):
    with pytest.raises(CommandError) as error:
        compile_po(tmp_path, entry)
    assert fault in str(error.value)


@pytest.mark.parametrize("font", ["../../package.json", "nunito/package.json", "x/files/y.woff2"])
def test_only_an_installed_font_is_shipped(font):
    with pytest.raises(CommandError, match="@fontsource"):
        languages.font_of({"code": "fr", "entries": {"font": font}})


def test_a_bad_name_plural_rule_or_encoding_is_named(tmp_path):
    with pytest.raises(CommandError, match="not a language's code"):
        compile_po(tmp_path, "", name="french copy.po")
    with pytest.raises(CommandError, match="Plural-Forms"):
        compile_po(tmp_path, "", header=HEADER.replace("(n != 1)", "n"))
    with pytest.raises(CommandError, match="UTF-8"):
        compile_po(tmp_path, 'msgid "Undo"\nmsgstr "Défaire"', encoding="latin-1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_is_read_as_editors_save_it_and_a_fuzzy_entry_is_left_out(tmp_path, encoding, newline):
    entries = 'msgid "Undo"\nmsgstr "Défaire"\n\n#, fuzzy\nmsgid "Close"\nmsgstr "Clore"\n'
    compiled = compile_po(tmp_path, entries, encoding=encoding, newline=newline)
    assert compiled["entries"] == {"Undo": "Défaire"}


def test_a_language_is_added_by_one_file_as_the_docs_say(tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(languages.FOLDER, tmp_path / "languages")
    monkeypatch.setattr(languages, "FOLDER", folder)
    monkeypatch.setattr(translating, "TEMPLATE", folder / "template.pot")
    spanish, french = (folder / "es.po").read_bytes(), folder / "fr.po"
    assert main(["translate", "fr"]) == 0
    assert "fr.po: 0 of" in capsys.readouterr().out and (folder / "es.po").read_bytes() == spanish
    empty = 'msgid "Begin now"\nmsgstr ""'
    french.write_text(french.read_text("utf-8").replace(empty, empty[:-1] + 'Commencer"'), "utf-8")
    whole = bundle.assemble(runtime.game_sources())
    assert "Français" not in finish(whole, SiteConfig())["index.html"].decode()  # It is a draft.
    site = finish(whole, SiteConfig.parse(languages="en,fr"))
    [catalogue] = (
        json.loads(site[it]) for it in site if it.startswith("assets/fr-") and "manifest" not in it
    )
    assert catalogue["entries"] == {"Begin now": "Commencer"}
    assert "Français" in site["index.html"].decode()


def test_the_owner_can_limit_the_languages():
    site = finish(bundle.load(), SiteConfig.parse(languages="ES, en"))
    assert not any(name.startswith("assets/ar-") for name in site)
    assert all(
        "assets/ar-" not in site[it].decode() and "العربية" not in site[it].decode()
        for it in ("index.html", "sw.js")
    )
    with pytest.raises(CommandError, match=r"no language 'fr'\. It has en, ar, es"):
        finish(bundle.load(), SiteConfig.parse(languages="fr"))
