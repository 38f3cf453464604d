from hypothesis import given, settings
from hypothesis import strategies as st

from lantern_clash.leaderboard.entries import Standing
from lantern_clash.leaderboard.stores.sql import ranks
from lantern_clash.leaderboard.stores.sql.database import Database

# Ids that lie on both sides of a boundary at every step of the tree.
IDS = st.builds(int.from_bytes, st.tuples(st.integers(0, 1), *[st.sampled_from([0, 1, 255])] * 3))
SPARKS_BY_ID = st.dictionaries(IDS, st.sampled_from([0, 10, 191, 192]), min_size=4, max_size=20)


def test_ranks_and_pages_agree_with_sorting(url: str) -> None:
    database = Database(url)

    @settings(max_examples=20)
    @given(SPARKS_BY_ID, st.integers(0, 4))
    def check(sparks_by_id: dict[int, int], removed: int) -> None:
        rows = [
            Standing("ours", id, str(id), "Pell", sparks) for id, sparks in sparks_by_id.items()
        ]
        expected = sorted(rows[removed:], key=Standing.order)
        with database.writing() as scores:
            connection = scores.connection
            ranks.add(connection, rows + [row._replace(board="another") for row in rows])
            ranks.remove(connection, rows[:removed])
            for above, row in enumerate(expected):
                assert ranks.rank(connection, row) == above + 1
                assert ranks.rows_after(connection, "ours", above, 3) == expected[above:][:3]
            assert ranks.rows_after(connection, "ours", len(expected), 3) == []
            connection.rollback()

    check()
