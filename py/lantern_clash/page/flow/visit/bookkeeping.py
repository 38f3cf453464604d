"""Exporting, importing and erasing the Keeper's book, which is done in For parents."""

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import PickFile, RemoveDamagedCopies
from lantern_clash.page.flow.ending import sharing
from lantern_clash.page.flow.messages import EditBook, FilePicked
from lantern_clash.page.flow.path import stopping
from lantern_clash.page.flow.review import reviewing
from lantern_clash.page.flow.state import Question, State
from lantern_clash.page.saves import formats, importing
from lantern_clash.page.text import book, files


def update(state: State, message: EditBook | FilePicked) -> State:
    match message:
        case EditBook.EXPORT:
            exported = formats.export(state.session.book)
            return sharing.download(state, "lantern-clash-book.json", exported)
        case EditBook.IMPORT:
            return _report(state, "").do(PickFile())
        case EditBook.ERASE:
            question = Question(book.ERASE_TITLE(), book.ERASE_COSTS(), book.ERASE_YES(), _erase)
            return navigation.ask(state, question)
        case FilePicked() if not state.is_open("privacy"):
            return state
        case FilePicked(file):
            return _report(state, files.UNREADABLE()) if file is None else _import(state, file)


def not_saved(state: State) -> State:
    return _report(state, files.NOT_KEPT())


def _report(state: State, status: str) -> State:
    return navigation.report(state, "privacy", status)


def _import(state: State, file: bytes) -> State:
    try:
        content = importing.read_file(file)
        if isinstance(content, Record):
            return reviewing.unless_it_spoils(state, content, lambda state: _list(state, content))
        session, added = importing.merge(state.session, content)
    except ValueError as error:
        return _report(state, files.not_imported(error))
    return _report(stopping.gild(state._replace(session=session)), files.imported(*added))


def _list(state: State, record: Record) -> State:
    try:
        session, added = importing.merge(state.session, importing.book_of(record, state.now.time))
    except ValueError as error:
        return _report(state, files.not_imported(error))
    status = files.RECORD_LISTED if added.duels else files.RECORD_NOT_LISTED
    return reviewing.start(_report(state._replace(session=session), "").warn(status), record)


def _erase(state: State) -> State:
    state = state._replace(session=state.session.erase_book(state.now.time)).prefer(name="")
    return _report(state, book.ERASED()).do(RemoveDamagedCopies())
