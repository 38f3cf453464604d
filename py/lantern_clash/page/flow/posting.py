"""Posting a finished duel. Its answer is taken whenever it comes, wherever the player is."""

from lantern_clash.names import BadName, clean_name, is_made_up, made_up_name
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.actions import Actions, Control, Signal, at_ending, in_dialog
from lantern_clash.page.flow.dealing import ended
from lantern_clash.page.flow.effects import SendPost, Speak
from lantern_clash.page.flow.ending import subject
from lantern_clash.page.flow.post_form import PostForm
from lantern_clash.page.flow.state import Dialog, State
from lantern_clash.page.saves.book import BoardRow, PostStatus, Result
from lantern_clash.page.text import posting as text
from lantern_clash.page.wire.replies import Declined, NotPosted, Ranking, Unconfirmed, read_reply


def can_post(state: State, result: Result) -> bool:
    return state.site.can_post and not result.record.practice and result.post != "posted"


def names_taken(state: State) -> str:
    return state.preferences.names or state.site.names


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
    name = state.preferences.name
    if not name or (names_taken(state) == "made-up" and not is_made_up(name)):
        name = made_up_name(state.random_seed)
    form = PostForm(result.sent_as or name)
    return navigation.open_dialog(state, Dialog("posting", result.id, news, form=form))


def fixed_name(state: State, dialog: Dialog) -> str:
    """The leaderboard takes a duel under one name only, so an unconfirmed post keeps its own."""
    result = state.session.book.result(dialog.result_id)
    return result.sent_as if result else ""


def _to_post(state: State) -> Result | None:
    if not (state.dialog and in_dialog("posting")(state)):
        return None
    result = state.session.book.result(state.dialog.result_id)
    return result if result and can_post(state, result) else None


def _can_choose_a_name(state: State) -> bool:
    result = _to_post(state)
    return result is not None and not result.sent_as and result.id not in state.sending


def _offer_a_name(state: State) -> State:
    name = made_up_name(state.random_seed)
    state = navigation.change_dialog(state, "posting", status="", form=PostForm(name))
    return state.do(Speak(name))


def _post(state: State, typed: str) -> State:
    result = _to_post(state)
    if not result or result.id in state.sending:
        return state
    try:
        name = clean_name(result.sent_as or typed)
    except BadName as error:
        if result.sent_as:  # The rules have changed since it was tried, so it needs another name.
            state = _mark(state, result.id, "tried")
        return navigation.change_dialog(state, "posting", status=str(error))
    state = _mark(state, result.id, "tried", name).prefer(name=name)
    state = navigation.change_dialog(state, "posting", status=text.SENDING)
    state = state._replace(sending={**state.sending, result.id: result})
    return state.do(SendPost(result.id, name, result.record))


def _answered(state: State, id: int, http_status: int, body: object) -> State:
    try:
        ranking = read_reply(http_status, body)
    except Declined as error:
        return _declined(state, id, error)
    except NotPosted as error:
        return _failed(state, id, error)
    news = text.POSTED_AS_ORDINARY if ranking.daily_closed else text.POSTED
    news = news.format(rank=ranking.rank)
    if ranking.shown_as:
        news += " " + text.SHOWN_AS.format(name=ranking.shown_as)
    state = _mark(state, id, "posted", row=_row(state, id, ranking)).prefer(names=ranking.names)
    return _report(state, id, news, ranking)


def _row(state: State, id: int, ranking: Ranking) -> BoardRow | None:
    if not (result := state.session.book.result(id)):
        return None
    is_daily = result.record.daily and not ranking.daily_closed
    name = result.sent_as or state.preferences.name
    return BoardRow(
        "daily" if is_daily else ranking.period,
        state.now.time,
        ranking.rank,
        name,
        ranking.own_name or name,
    )


def _slow(state: State, id: int) -> State:
    if id in state.sending and _form_for(state, id):
        return navigation.change_dialog(state, "posting", status=text.WAKING)
    return state


def _declined(state: State, id: int, error: Declined) -> State:
    """The same post would be declined again, so the player is not asked to repeat it."""
    if error.code == "made-up-name":  # The owner has changed this since the game was loaded.
        state = state._replace(site=state.site._replace(names="made-up")).prefer(names="")
        if _form_for(state, id):
            state = _offer_a_name(state)
    return _report(_mark(state, id, "unsent"), id, str(error), None)


def _failed(state: State, id: int, error: NotPosted) -> State:
    if isinstance(error, Unconfirmed):
        return _report(state, id, f"{error} {text.UNCONFIRMED}", None)
    if before := state.sending.get(id):  # This try changed nothing.
        state = _mark(state, id, before.post, before.sent_as)
    return _report(state, id, f"{error} {text.TRY_AGAIN}", None)


def _report(state: State, id: int, news: str, ranking: Ranking | None) -> State:
    """In the form if it is still open, and otherwise in the banner."""
    sending = {each: before for each, before in state.sending.items() if each != id}
    state = state._replace(sending=sending)
    if form := _form_for(state, id):
        form = form._replace(ranking=ranking)
        return navigation.change_dialog(state, "posting", status=news, form=form)
    return state.warn(news)


def _form_for(state: State, id: int) -> PostForm | None:
    return next((each.form for each in state.dialogs if each.form and each.result_id == id), None)


def _mark(
    state: State, id: int, post: PostStatus, sent_as: str = "", row: BoardRow | None = None
) -> State:
    book = state.session.book.mark(id, post, sent_as, row)
    return state._replace(session=state.session._replace(book=book))


ACTIONS: Actions = {
    "post-ended": Control(
        open_form, lambda state: at_ending(state) and can_post(state, ended(state))
    ),
    "post-listed": Control(open_form),
    "post": Control(_post, lambda state: _to_post(state) is not None),
    "another-name": Control(_offer_a_name, _can_choose_a_name),
    "post-slow": Signal(_slow),
    "post-answered": Signal(_answered),
    "post-failed": Signal(_failed),
}
