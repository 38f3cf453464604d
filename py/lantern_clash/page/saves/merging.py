"""Merges two copies of the book: two tabs' copies, or the player's and an imported one."""

from collections.abc import Iterator

from lantern_clash.page.model.book import KEPT_DUELS, Book, Result, fewest, streaks_in


def merge(book: Book, other: Book, room: int = 0) -> Book:
    """All that is in either, with `room` for at least so many duels in the list.

    The first has its way in any dispute, and comes back unchanged if it lacks nothing. That is what
    stops two tabs from answering each other's writes for ever.
    """
    erased = max(book.erased, other.erased)
    book, other = _since(erased, book), _since(erased, other)
    other = _aligned(other, book)
    for result in other.results:
        if (own := book.result(result.id)) and _progress(result) > _progress(own):
            book = book.update(
                own._replace(
                    post=result.post, sent_as=result.sent_as, marks=result.marks, row=result.row
                )
            )
    outcomes = {**other.outcomes, **book.outcomes}
    whole = next((each for each in (book, other) if each.outcomes == outcomes), None)
    streak, longest = (whole.streak, whole.longest_streak) if whole else streaks_in(outcomes)
    days = {**other.days, **book.days}
    days |= {day: finish for day, finish in other.days.items() if finish.time < days[day].time}
    bests = {temper: n for temper, n in other.bests.items() if n > book.bests.get(temper, -1)}
    return book._replace(
        outcomes=outcomes,
        streak=streak,
        longest_streak=max(longest, book.longest_streak, other.longest_streak),
        results=_listed(book.results, other.results, room),
        bests={**book.bests, **bests},
        swiftest=fewest([*_wins(book), *_wins(other)]),
        days=days,
        excused=book.excused | other.excused,
        hinted=book.hinted | other.hinted,
        path=book.path.merged(other.path),
    )


def _wins(book: Book) -> Iterator[tuple[str, int]]:
    """Tempers and rounds. A book of an earlier format has only its list of duels to go by."""
    yield from book.swiftest.items()
    for result in book.results:
        if result.won and book.outcomes.get(result.time) and not result.record.practice:
            yield result.record.temper, result.rounds


def _progress(result: Result) -> tuple[bool, bool, int]:
    return result.post == "posted", result.row is not None, result.marks


def _since(erased: int, book: Book) -> Book:
    """What is left of a copy that has not heard of the last erasure."""
    if book.erased == erased:
        return book
    left = Book(erased=erased)
    for result in reversed(book.results):
        if result.time > erased:
            left = left.enter(result, counts=result.time in book.outcomes)
    return left


def _aligned(other: Book, book: Book) -> Book:
    """Outcomes go by time. So one duel must have one time, and two duels must have two."""
    times = {result.id: result.time for result in book.results}
    taken, outcomes, results = set(times.values()), dict(other.outcomes), []
    for result in other.results:
        time = times.get(result.id, result.time)
        if result.id not in times and time in taken:
            while time in taken or time in outcomes or time in book.outcomes:
                time += 1
        if result.time in outcomes:
            outcomes[time] = outcomes.pop(result.time)
        results.append(result._replace(time=time))
    return other._replace(outcomes=outcomes, results=tuple(results))


def _listed(own: tuple[Result, ...], others: tuple[Result, ...], room: int) -> tuple[Result, ...]:
    room, ids = max(room, KEPT_DUELS, len(own), len(others)), {each.id for each in own}
    oldest = own[-1].time if len(own) == room else -1
    if missing := [each for each in others if each.id not in ids and each.time > oldest]:
        return tuple(sorted([*own, *missing], key=lambda each: each.time, reverse=True)[:room])
    return own
