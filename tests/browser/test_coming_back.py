"""The review, the hint, the daily duel, sharing and the Keeper's book."""

from datetime import date

from playwright.sync_api import expect

from lantern_clash import Duel, daily, review
from lantern_clash.cli import main
from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs.visitor import table_for
from lantern_clash.page.text import narration
from lantern_clash.page.wire import links
from tests.duels import LOSS, MELEE, SQUANDERED, WIN, finish, near_end
from tests.samples import SAMPLES


def test_the_review_steps_through_a_duel_and_lets_a_turn_be_tried_again(sit):
    keeper, turns = sit(near_end(SQUANDERED)), list(review.study(SQUANDERED))
    point = review.turning_points(turns)[0]
    finish(keeper, SQUANDERED)
    keeper.press("Review")
    keeper.press("Notes")
    chances = keeper.page.locator("#notes-rows td:nth-child(2)")
    expect(chances).to_have_text([f"{turn.chance}%" for turn in turns])
    keeper.press("Close")
    for key, step in ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1):
        keeper.page.keyboard.press(key)
        assert keeper.table() == table_for(cut(SQUANDERED, step).replay()) | {"phase": "over"}
    keeper.press("Next turning point")
    assert point.better.words in keeper.text("#notice")
    keeper.press("Try from here")
    assert "is practice" in keeper.text("dialog[open]")
    keeper.press("Start practice")
    assert keeper.record() == cut(SQUANDERED, point.start)._replace(practice=True)
    keeper.expect(keeper.record().replay())


def test_a_hint_asks_first_and_makes_the_duel_practice(sit):
    keeper, duel = sit(near_end(WIN)), near_end(WIN).replay()
    keeper.press("Hint")
    keeper.press("Not now")
    assert not keeper.record().practice
    keeper.press("Hint")
    keeper.press("Show the hint")
    assert keeper.text("#notice") == f"Hint: {narration.intent(duel, review.hint(duel.view()))}"
    finish(keeper, WIN)
    assert keeper.text("[data-stat=best]") == "0"
    expect(keeper.page.locator("#post")).to_be_hidden()


def test_a_daily_duel_counts_for_the_day_it_was_dealt_and_the_next_one_opens(sit):
    day = date(2026, 3, 28)  # In London, the clocks go forward that night.
    clock = "Date.now = () => Date.parse(window.now ?? '2026-03-28T23:59Z')"
    keeper, line = sit(script=clock, timezone_id="Europe/London"), daily.winning_duel(day)
    keeper.press("Daily duel")
    assert "next deal comes in 0 h 1 min" in keeper.text("#daily-standing")
    keeper.press("Play today’s duel")
    keeper.page.evaluate("window.now = '2026-03-29T00:01Z'")
    keeper.play(line)
    assert keeper.saved("book")["days"] == {"2026-03-28": line.replay().sparks}
    assert "Daily streak: 1 day" in keeper.text("#ending-note")
    keeper.post("Pell")
    expect(keeper.page.locator("#top-ten caption")).to_contain_text("2026-03-28")
    for button in "Menu", "Daily duel", "Play today’s duel":
        keeper.press(button)
    keeper.expect(Duel.deal(daily.seed_for(date(2026, 3, 29))))


def test_a_duel_is_shared_as_text_links_and_a_file(sit, server, capsys):
    keeper = sit(near_end(WIN), permissions=["clipboard-read", "clipboard-write"])
    finish(keeper, WIN)
    keeper.press("Share")
    keeper.press("Copy link to watch")
    expect(keeper.page.locator("#share-status")).to_have_text("Copied.")
    assert keeper.page.evaluate("navigator.clipboard.readText()") == server.url + links.to_watch(
        WIN
    )
    assert keeper.page.input_value("#share-text").endswith(server.url + links.to_deal(WIN))
    with keeper.page.expect_download() as download:
        keeper.press("Save the record")
    assert main(["verify", "--strict", str(download.value.path())]) == 0
    assert f"Sparks earned: {WIN.replay().sparks}" in capsys.readouterr().out
    keeper.press("Close")
    keeper.press("Rematch this deal")
    keeper.expect(Duel.deal(WIN.seed))


def test_no_link_destroys_a_duel_in_progress(sit):
    keeper = sit(MELEE, query=f"pace=instant{links.to_watch(LOSS)}).")
    expect(keeper.page.locator("#notes-rows tr")).to_have_count(LOSS.replay().round)
    keeper.press("Done")
    keeper.expect(MELEE.replay())

    keeper.page.evaluate("(link) => location.hash = link", links.to_watch(WIN)[:-3])
    expect(keeper.page.get_by_role("alert").first).to_contain_text("damaged or cut short")

    keeper.page.evaluate("(link) => location.hash = link", links.to_deal(WIN))
    keeper.wait("#question[open]")
    keeper.press("Play this deal")
    keeper.expect(Duel.deal(WIN.seed))
    for button in "Menu", "Back to your earlier duel":
        keeper.press(button)
    keeper.expect(MELEE.replay())


def test_the_book_is_exported_erased_imported_and_opened_for_review(sit):
    keeper = sit(near_end(WIN))
    page, duels = keeper.page, keeper.page.locator("#book-duels button")
    finish(keeper, WIN)
    for button in "Menu", "Keeper’s book":
        keeper.press(button)
    with page.expect_download() as download:
        keeper.press("Export")
    for button in "Erase", "Erase everything":
        keeper.press(button)
    expect(duels).to_have_count(0)

    page.set_input_files("#book-file", SAMPLES / "record-1.json")
    expect(page.locator("#book-status")).to_contain_text("Nothing was changed")
    page.set_input_files("#book-file", download.value.path())
    expect(duels).to_have_count(1)
    in_utf_16 = (SAMPLES / "book-1.json").read_text().encode("utf-16")
    page.set_input_files("#book-file", {"name": "a.json", "mimeType": "", "buffer": in_utf_16})
    expect(duels).to_have_count(3)
    assert keeper.text("[data-stat=best]") == "192"
    duels.first.click()
    expect(page.get_by_role("heading", name="Your chance of winning")).to_be_visible()
