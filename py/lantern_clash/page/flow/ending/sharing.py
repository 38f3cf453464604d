"""A finished duel as text, as two links and as a file."""

from typing import NamedTuple

from lantern_clash.engine import Record
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import Download, OpenShareSheet, WriteClipboard
from lantern_clash.page.flow.messages import Copied, Copy, Share, ShareBy
from lantern_clash.page.flow.state import Dialog, Site, State
from lantern_clash.page.text import files, sharing
from lantern_clash.page.wire import links


class Shared(NamedTuple):
    text: str
    deal_link: str
    watch_link: str


def update(state: State, message: Share | ShareBy | Copy | Copied) -> State:
    match message:
        case Share(id):
            result = state.result(id)
            return navigation.open_dialog(state, Dialog("share", result.id)) if result else state
        case ShareBy.SENDING if state.site.has_share_sheet:
            return state.do(OpenShareSheet(shared(state.site, _record(state)).text))
        case ShareBy.SENDING:
            return update(state, Copy("share-text"))
        case ShareBy.SENDING_BACK:
            return update(update(state, Share()), ShareBy.SENDING)
        case ShareBy.FILE:
            record = _record(state)
            return download(state, f"lantern-clash-{record.seed}.json", record.to_json())
        case Copy(field):  # The status is emptied, so that a second "Copied." is spoken too.
            return navigation.report(state, "share", "").do(WriteClipboard(field))
        case Copied(worked):
            status = sharing.COPIED() if worked else sharing.CANNOT_COPY()
            return navigation.report(state, "share", status)


def confirm(state: State) -> State:
    return navigation.report(state, "share", sharing.SENT())


def shared(site: Site, record: Record) -> Shared:
    """From inside the arcade, links lead back to the arcade."""
    page = site.arcade_page if site.framed and site.arcade_page else site.address
    deal = page + links.to_challenge(record)
    text = f"{sharing.boast(record, record.replay())}\n{deal}"
    return Shared(text, deal, page + links.to_watch(record))


def download(state: State, name: str, text: str) -> State:
    """Offer a file, and say so in the dialog on top."""
    assert state.dialog
    status = (files.SAVING_IN_FRAME if state.site.framed else files.SAVING)(name=name)
    return navigation.report(state, state.dialog.name, status).do(Download(name, text))


def _record(state: State) -> Record:
    result = state.dialog and state.session.book.result(state.dialog.result_id)
    assert result
    return result.record
