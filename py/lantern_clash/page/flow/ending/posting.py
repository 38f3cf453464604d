"""Posting a finished duel. Its answer is taken whenever it comes, wherever the player is."""

from collections.abc import Callable

from lantern_clash import names
from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.effects import SendPost, Speak
from lantern_clash.page.flow.messages import OpenPostForm, Post, PostAnswered, TypeName
from lantern_clash.page.flow.state import Dialog, PostForm, State
from lantern_clash.page.model.book import BoardRow, PostStatus, Result
from lantern_clash.page.text import posting as text
from lantern_clash.page.wire.replies import Failure, Ranking


def update(state: State, message: Post | OpenPostForm | TypeName | PostAnswered) -> State:
    match message:
        case Post.OPEN:
            return _open_form(state, state.ended)
        case OpenPostForm(id):
            return _open_form(state, state.result(id))
        case TypeName(name):
            return _rename(state, name) if can_rename(state) else state
        case Post.ANOTHER_NAME:
            return _offer_a_name(state)
        case Post.SEND:
            return _post(state)
        case PostAnswered(id, answer):
            if isinstance(answer, Failure):
                return _failed(state, id, answer)
            return _posted(state, id, answer)


def reassure(state: State) -> State:
    return navigation.report(state, "posting", text.WAKING())


def can_post(state: State, result: Result) -> bool:
    return state.site.can_post and not result.record.practice and result.post != "posted"


def names_taken(state: State) -> str:
    return state.preferences.names or state.site.names


def status(state: State, result: Result) -> str:
    """A word or two on whether it was posted."""
    if not state.site.can_post or result.record.practice:
        return ""
    if result.id in state.sending:
        return text.SENDING()
    return text.STATUS[result.post]() if result.post in text.STATUS else ""


def to_post(state: State) -> Result | None:
    """The duel of the form on top, if it is still to be posted."""
    result = state.result(state.dialog.result_id) if state.dialog and state.dialog.form else None
    return result if result and can_post(state, result) else None


def can_rename(state: State) -> bool:
    """The leaderboard takes a duel under one name only, so an unconfirmed post keeps its own."""
    result = to_post(state)
    return result is not None and not result.sent_as and result.id not in state.sending


def _open_form(state: State, result: Result | None) -> State:
    if not result or not can_post(state, result):
        return state
    news = text.UNCONFIRMED() if result.post == "tried" else ""
    if result.id in state.sending:
        news = text.SENDING()
    name = state.preferences.name
    if not name or (names_taken(state) == "made-up" and not names.is_made_up(name)):
        name = names.made_up_name(state.random_seed)
    form = PostForm(result.sent_as or name)
    return navigation.open_dialog(state, Dialog("posting", result.id, news, form=form))


def _fill(state: State, form: PostForm) -> State:
    dialogs = (each._replace(form=form) if each.form else each for each in state.dialogs)
    return state._replace(dialogs=tuple(dialogs))


def _rename(state: State, name: str) -> State:
    return navigation.report(_fill(state, PostForm(name)), "posting", "")


def _offer_a_name(state: State) -> State:
    name = names.made_up_name(state.random_seed)
    return _rename(state, name).do(Speak(name))


def _post(state: State) -> State:
    result = to_post(state)
    if not result or result.id in state.sending or not (form := _form_for(state, result.id)):
        return state
    try:
        name = names.clean_name(result.sent_as or form.name)
    except names.BadName as error:
        if result.sent_as:  # The rules have changed since it was tried, so it needs another name.
            state = _mark(state, result.id, "tried")
        return navigation.report(state, "posting", text.not_posted(str(error)))
    state = _fill(_mark(state, result.id, "tried", name).prefer(name=name), PostForm(name))
    state = state._replace(sending={**state.sending, result.id: result})
    state = navigation.report(state, "posting", text.SENDING())
    return state.do(SendPost(result.id, name, result.record))


def _posted(state: State, id: int, ranking: Ranking) -> State:
    if result := state.result(id):
        period = "daily" if result.record.daily and not ranking.daily_closed else ranking.period
        name = result.sent_as or state.preferences.name
        row = BoardRow(period, state.now.time, ranking.rank, name, ranking.own_name or name)
        state = _mark(state, id, "posted", row=row)
    if form := _form_for(state, id):
        state = _fill(state, form._replace(ranking=ranking))
    return _report(state.prefer(names=ranking.names), id, lambda: text.posted(ranking))


def _failed(state: State, id: int, failure: Failure) -> State:
    if failure.cause == "made-up-name":  # The owner has changed this since the game was loaded.
        state = state._replace(site=state.site._replace(names="made-up")).prefer(names="")
        if _form_for(state, id):
            state = _offer_a_name(state)
    if failure.is_final:
        state = _mark(state, id, "unsent")
    elif not failure.may_have_arrived and (before := state.sending.get(id)):
        state = _mark(state, id, before.post, before.sent_as)  # This try changed nothing.
    return _report(state, id, lambda: text.failed(failure))


def _report(state: State, id: int, news: Callable[[], str]) -> State:
    """In the form if it is still open, and otherwise in the banner."""
    sending = {each: before for each, before in state.sending.items() if each != id}
    state = state._replace(sending=sending)
    return navigation.report(state, "posting", news()) if _form_for(state, id) else state.warn(news)


def _form_for(state: State, id: int) -> PostForm | None:
    return next((each.form for each in state.dialogs if each.form and each.result_id == id), None)


def _mark(
    state: State, id: int, post: PostStatus, sent_as: str = "", row: BoardRow | None = None
) -> State:
    book = state.session.book.mark(id, post, sent_as, row)
    return state._replace(session=state.session._replace(book=book))
