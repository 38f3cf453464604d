"""A finished duel as text, as two links and as a file."""

from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, Signal, in_dialog
from lantern_clash.page.flow.effects import Copy, Download, OpenShareSheet
from lantern_clash.page.flow.ending import subject
from lantern_clash.page.flow.state import Dialog, Site, State
from lantern_clash.page.text import files, sharing
from lantern_clash.page.wire import links


class Shared(NamedTuple):
    text: str
    deal_link: str
    watch_link: str


def shared(site: Site, record: Record) -> Shared:
    """From inside the arcade, links lead back to the arcade."""
    page = site.arcade_page if site.framed and site.arcade_page else site.address
    deal = page + links.to_challenge(record)
    text = f"{sharing.boast(record, record.replay())}\n{deal}"
    return Shared(text, deal, page + links.to_watch(record))


def download(state: State, name: str, text: str) -> State:
    """Offer a file, and say so in the dialog on top."""
    assert state.dialog
    status = (files.SAVING_IN_FRAME if state.site.framed else files.SAVING).format(name=name)
    state = navigation.change_dialog(state, state.dialog.name, status=status)
    return state.do(Download(name, text))


def _record(state: State) -> Record:
    result = state.dialog and state.session.book.result(state.dialog.result_id)
    assert result
    return result.record


def _open(state: State, id: str | None = None) -> State:
    result = subject(state, id)
    return navigation.open_dialog(state, Dialog("share", result.id)) if result else state


def _save_record(state: State) -> State:
    record = _record(state)
    return download(state, f"lantern-clash-{record.seed}.json", record.to_json())


def _copied(state: State, worked: bool) -> State:
    status = sharing.COPIED if worked else sharing.CANNOT_COPY
    return navigation.change_dialog(state, "share", status=status)


def _copy(state: State, field: str) -> State:
    # Emptied first, so that a second "Copied." is spoken too.
    return navigation.change_dialog(state, "share", status="").do(Copy(field))


_sharing = in_dialog("share")

ACTIONS: Actions = {
    "share": Control(_open),
    "copy": Control(_copy, _sharing),
    "send": Control(
        lambda state: state.do(OpenShareSheet(shared(state.site, _record(state)).text)),
        lambda state: _sharing(state) and state.site.has_share_sheet,
    ),
    "save-record": Control(_save_record, _sharing),
    "copied": Signal(_copied),
}
