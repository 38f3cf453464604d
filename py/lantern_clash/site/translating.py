"""`lantern-clash translate`: brings the catalogues up to date with the game's words."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from lantern_clash.site import extracting, languages
from lantern_clash.terminal import CommandError

TEMPLATE = languages.FOLDER / "template.pot"


def update(new_code: str = "") -> None:
    """Begins a catalogue too, if given a language that has none."""
    if not languages.FOLDER.is_dir():
        raise CommandError(
            "The catalogues are in the source. In a clone, run `python3 run.py translate`."
        )
    template = extracting.template()
    catalogs = {path: languages.read(path) for path in languages.paths()}
    if new_code:
        locale = languages.locale_of(Path(f"{new_code}.po"))
        path = languages.FOLDER / f"{locale!s}.po"
        if locale.language == "en":
            raise CommandError("English is the game's own language, and needs no catalogue.")
        catalogs.setdefault(path, extracting.empty(locale))
    TEMPLATE.write_bytes(written(template))
    for path, catalog in catalogs.items():
        catalog.update(template)
        path.write_bytes(written(catalog))
        done = sum(map(languages.is_translated, catalog))
        print(f"{path.name}: {done} of {len(catalog)} translated.")
    for path in catalogs:
        languages.compiled(path)  # For its faults.


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        # gettext's own check would refuse a blank that chooses by gender. The build has its own.
        message.flags -= {"python-brace-format", "python-format"}
    file = io.BytesIO()
    catalog.charset = "utf-8"
    write_po(file, catalog, width=100, include_lineno=False)
    return file.getvalue()
