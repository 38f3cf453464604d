"""The daily duel, sharing and the Keeper's book."""

from datetime import date

from playwright.sync_api import expect

from lantern_clash import Duel, daily
from lantern_clash.cli import main
from lantern_clash.page.wire import links
from tests.browser.timers import HOLD_LONG_TIMERS
from tests.duels import LOSS, MELEE, WIN, finish, near_end
from tests.samples import SAMPLES


def test_the_daily_duel_follows_the_players_calendar_and_clock(start):
    day = date(2029, 3, 10)  # A short duel. In Los Angeles, the clocks go forward that night.
    clock = "Date.now = () => Date.parse(window.now ?? '2029-03-10T19:00-08:00')"
    keeper = start(script=f"{clock}; ({HOLD_LONG_TIMERS})()", timezone_id="America/Los_Angeles")
    keeper.hurry()
    page, line = keeper.page, daily.winning_duel(day)
    assert keeper.text("#daily-badge") == "New today"
    keeper.press("Daily duel")
    assert "open for another 5 h 0 min" in keeper.text("#daily-standing")
    page.evaluate("window.now = '2029-03-10T23:59-08:00'; flush()")
    expect(page.locator("#daily-standing")).to_contain_text("0 h 1 min")
    keeper.press("Play today’s duel")
    page.evaluate("window.now = '2029-03-11T00:01-08:00'")
    keeper.play(line)
    assert keeper.text("#ending-note") == "That was yesterday’s. Today’s is ready."
    for button in "Menu", "Keeper’s book":
        keeper.press(button)
    expect(page.locator("#calendar .done b")).to_have_text([str(line.replay().sparks)])
    for button in "Close", "Menu", "Daily duel":
        keeper.press(button)
    assert "streak: 1 day. Today’s is open for another 22 h 59 min" in keeper.text(
        "#daily-standing"
    )
    for button in "Close", "Play today’s duel":
        keeper.press(button)
    keeper.expect(Duel.deal(daily.seed_for(date(2029, 3, 11))))


def test_a_duel_is_shared_as_text_links_and_a_file(sit, server, capsys):
    keeper = sit(near_end(WIN))
    keeper.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    finish(keeper, WIN)
    keeper.press("Share")
    keeper.press("Copy link to watch")
    expect(keeper.page.locator("#share-status")).to_have_text("Copied.")
    assert keeper.page.evaluate("navigator.clipboard.readText()") == server.url + links.to_watch(
        WIN
    )
    assert keeper.page.input_value("#share-text").endswith(server.url + links.to_challenge(WIN))
    with keeper.page.expect_download() as download:
        keeper.press("Save the record")
    assert main(["verify", "--strict", str(download.value.path())]) == 0
    assert f"Sparks earned: {WIN.replay().sparks}" in capsys.readouterr().out
    keeper.press("Close")
    keeper.press("Rematch this deal")
    keeper.expect(Duel.deal(WIN.seed))


def test_no_link_destroys_a_duel_in_progress(start):
    keeper = start(MELEE, query=f"pace=instant{links.to_watch(LOSS)}).")
    expect(keeper.page.locator("#notes-rows tr")).to_have_count(LOSS.replay().round)
    keeper.press("Done")
    keeper.expect(MELEE.replay())

    keeper.page.evaluate("(link) => location.hash = link", links.to_watch(WIN)[:-3])
    expect(keeper.page.get_by_role("alert").first).to_contain_text("damaged or cut short")

    keeper.page.evaluate("(link) => location.hash = link", links.to_deal(WIN))
    keeper.wait("#question[open]")
    keeper.press("Play this deal")
    keeper.expect(Duel.deal(WIN.seed))
    for button in "Menu", "Unfinished duels", "Go on":
        keeper.press(button)
    keeper.expect(MELEE.replay())


def test_the_book_is_exported_erased_imported_and_opened_for_review(sit):
    keeper = sit(near_end(WIN))
    page, duels = keeper.page, keeper.page.locator("#book-duels [data-act=review]")
    finish(keeper, WIN)
    for button in "Menu", "Keeper’s book":
        keeper.press(button)
    with page.expect_download() as download:
        keeper.press("Export")
    for button in "Erase", "Erase everything":
        keeper.press(button)
    expect(duels).to_have_count(0)
    keeper.wait("html[data-screen=intro]")

    page.set_input_files("#book-file", {"name": "a.json", "mimeType": "", "buffer": b""})
    expect(page.locator("#book-status")).to_contain_text("The file is empty.")
    page.set_input_files("#book-file", SAMPLES / "links-1.txt")
    expect(page.locator("#book-status")).to_contain_text("Nothing was changed")
    page.set_input_files("#book-file", download.value.path())
    expect(duels).to_have_count(1)
    in_utf_16 = (SAMPLES / "book-1.json").read_text().encode("utf-16")
    page.set_input_files("#book-file", {"name": "a.json", "mimeType": "", "buffer": in_utf_16})
    expect(duels).to_have_count(3)
    assert keeper.text("#best-of-all") == "Best score 192"
    duels.first.click()
    expect(page.get_by_role("region", name="Review")).to_be_visible()
