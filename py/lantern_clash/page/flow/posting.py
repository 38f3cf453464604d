"""Posting a finished duel. Its answer is taken whenever it comes, wherever the player is."""

from lantern_clash.names import BadName, clean_name
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, Signal, at_ending, in_dialog
from lantern_clash.page.flow.dealing import ended
from lantern_clash.page.flow.effects import SendPost
from lantern_clash.page.flow.ending import subject
from lantern_clash.page.flow.post_form import PostForm
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.saves.book import PostStatus, Result
from lantern_clash.page.text import posting as text
from lantern_clash.page.wire.replies import NotPosted, Ranking, read_reply


def can_post(state: State, result: Result) -> bool:
    return state.site.can_post and not result.record.practice and result.post != "posted"


def status(state: State, result: Result) -> str:
    """A word or two on whether it was posted."""
    if not state.site.can_post or result.record.practice:
        return ""
    return text.SENDING if result.id in state.sending else text.STATUS[result.post]


def open_form(state: State, id: str | None = None) -> State:
    result = subject(state, id)
    if not result or not can_post(state, result):
        return state
    news = text.UNCONFIRMED if result.post == "tried" else ""
    if result.id in state.sending:
        news = text.SENDING
    form = PostForm(state.preferences.name)
    return navigation.open_dialog(state, Dialog("posting", result.id, news, form=form))


def _to_post(state: State) -> Result | None:
    if not (state.dialog and in_dialog("posting")(state)):
        return None
    result = state.session.book.result(state.dialog.result_id)
    return result if result and can_post(state, result) else None


def _post(state: State, typed: str) -> State:
    result = _to_post(state)
    if not result or result.id in state.sending:
        return state
    try:
        name = clean_name(typed)
    except BadName as error:
        return navigation.change_dialog(state, "posting", status=str(error))
    state = _mark(state, result.id, "tried").prefer(name=name)
    state = navigation.change_dialog(state, "posting", status=text.SENDING)
    state = state._replace(sending=state.sending | {result.id})
    return state.do(SendPost(result.id, name, result.record))


def _answered(state: State, id: int, http_status: int, body: object) -> State:
    try:
        ranking = read_reply(http_status, body)
    except NotPosted as error:
        return _failed(state, id, str(error))
    return _report(_mark(state, id, "posted"), id, text.POSTED.format(rank=ranking.rank), ranking)


def _failed(state: State, id: int, why: str) -> State:
    return _report(state, id, f"{why} {text.TRY_AGAIN}", None)


def _report(state: State, id: int, news: str, ranking: Ranking | None) -> State:
    """In the form if it is still open, and otherwise in the banner."""
    state = state._replace(sending=state.sending - {id})
    for dialog in state.dialogs:
        if dialog.form and dialog.result_id == id:
            form = dialog.form._replace(ranking=ranking)
            return navigation.change_dialog(state, "posting", status=news, form=form)
    return state.warn(news)


def _mark(state: State, id: int, post: PostStatus) -> State:
    return state._replace(session=state.session._replace(book=state.session.book.mark(id, post)))


ACTIONS: Actions = {
    "post-ended": Control(
        open_form, lambda state: at_ending(state) and can_post(state, ended(state))
    ),
    "post-listed": Control(open_form),
    "post": Control(_post, lambda state: _to_post(state) is not None),
    "post-answered": Signal(_answered),
    "post-failed": Signal(_failed),
}
