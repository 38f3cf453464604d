"""Takes everything out of a database, and adds an export to one."""

from lantern_clash.leaderboard import moderation
from lantern_clash.leaderboard.entries import Entry, Posted
from lantern_clash.leaderboard.exports import Export
from lantern_clash.leaderboard.stores.sql.scores import SqlScores

_BATCH = 500


def export(scores: SqlScores) -> Export:
    posts: list[Posted] = []
    while batch := scores.entries_after(posts[-1].entry.id if posts else 0, _BATCH):
        records = scores.records(batch)
        posts += [Posted(entry, records[entry.id]) for entry in batch]
    return Export(posts, scores.blocked_names(), scores.removed_fingerprints())


def add_missing(scores: SqlScores, given: Export) -> Export:
    """Adds what the database lacks and has not removed, and returns that."""
    added = Export([], [], [each for each in given.removed if not scores.was_removed(each)])
    for name in given.blocked:
        if block := moderation.block(scores, name):
            scores.apply(block)
            added.blocked.append(name)
    for post in given.posts:
        if not _is_known(scores, post.entry):
            scores.apply(post)
            added.posts.append(post)
    scores.remember_removed(added.removed)
    return added


def _is_known(scores: SqlScores, entry: Entry) -> bool:
    return scores.was_removed(entry.result_fingerprint) or any(
        (known.result_fingerprint, known.daily) == (entry.result_fingerprint, entry.daily)
        for known in scores.entries_of(entry.name_key, entry.seed)
    )
