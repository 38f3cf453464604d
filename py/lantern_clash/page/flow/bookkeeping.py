"""Exporting, importing and erasing the Keeper's book."""

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation, reviewing, sharing
from lantern_clash.page.flow.actions import Actions, Control, Signal
from lantern_clash.page.flow.effects import PickFile, RemoveDamagedCopies
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.saves import formats, importing
from lantern_clash.page.text import book, files


def _is_open(state: State) -> bool:
    return any(dialog.name == "book" for dialog in state.dialogs)


def _has_entries(state: State) -> bool:
    return _is_open(state) and not state.session.book.is_empty


def _report(state: State, status: str) -> State:
    return navigation.change_dialog(state, "book", status=status)


def _export(state: State) -> State:
    return sharing.download(state, "lantern-clash-book.json", formats.export(state.session.book))


def _import(state: State, file: bytes | None) -> State:
    """None stands for a file that the browser could not read."""
    try:
        if file is None:
            raise importing.BadFile(files.UNREADABLE)
        content = importing.read_file(file)
        if isinstance(content, Record):
            return reviewing.unless_it_spoils(state, content, lambda state: _list(state, content))
        session, added = importing.merge(state.session, content)
    except importing.BadFile as error:
        return _refuse(state, error)
    return _report(state._replace(session=session), files.imported(*added))


def _list(state: State, record: Record) -> State:
    try:
        session, added = importing.merge(state.session, importing.book_of(record, state.now.time))
    except importing.BadFile as error:
        return _refuse(state, error)
    status = files.RECORD_LISTED if added.duels else files.RECORD_NOT_LISTED
    return reviewing.start(_report(state._replace(session=session), "").warn(status), record)


def _refuse(state: State, error: importing.BadFile) -> State:
    return _report(state, f"{error} {files.UNCHANGED}")


def _not_saved(state: State) -> State:
    return _report(state, files.NOT_KEPT)


def _erase(state: State) -> State:
    state = state._replace(session=state.session.erase_book(state.now.time)).prefer(name="")
    return _report(state, book.ERASED).do(RemoveDamagedCopies())


def _ask_to_erase(state: State) -> State:
    question = Question(book.ERASE_TITLE, book.ERASE_COSTS, book.ERASE_YES, _erase)
    return navigation.ask(state, question)


ACTIONS: Actions = {
    "book": Control(navigation.opens("book")),
    "export": Control(_export, _has_entries),
    "import": Control(lambda state: _report(state, "").do(PickFile()), _is_open),
    "erase": Control(_ask_to_erase, _has_entries),
    "file-picked": Signal(_import, _is_open),
    "book-not-saved": Signal(_not_saved),
}
