"""The daily duel, sharing and the Keeper's book."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from lantern_clash import Duel, daily
from lantern_clash.cli import main
from lantern_clash.page.wire import links
from tests.browser.timers import HOLD_LONG_TIMERS
from tests.duels import LOSS, MELEE, WIN, finish, near_end
from tests.samples import SAMPLES

# Until then, the top of the card is one colour.
PICTURE_IS_PAINTED = """() => new Set(document.querySelector("#share-card").getContext("2d")
  .getImageData(0, 200, 900, 1).data).size > 50"""
SHARED_PICTURES = """Promise.all((shared.files ?? []).map(async (file) => {
  const { width, height } = await createImageBitmap(file);
  return [file.type, width, height];
}))"""


def test_the_daily_duel_follows_the_players_calendar_and_clock(start):
    day = date(2029, 3, 10)  # A short duel. In Los Angeles, the clocks go forward that night.
    clock = "Date.now = () => Date.parse(window.now ?? '2029-03-10T19:00-08:00')"
    keeper = start(script=f"{clock}; ({HOLD_LONG_TIMERS})()", timezone_id="America/Los_Angeles")
    keeper.hurry()
    page, line = keeper.page, daily.winning_duel(day)
    assert keeper.text("#daily-badge") == "New today"
    for button in "Keeper’s book", "Calendar":
        keeper.press(button)
    assert "open for another 5 h 0 min" in keeper.text("#daily-standing")
    page.evaluate("window.now = '2029-03-10T23:59-08:00'; flush()")
    expect(page.locator("#daily-standing")).to_contain_text("0 h 1 min")
    keeper.press("Play today’s duel")
    page.evaluate("window.now = '2029-03-11T00:01-08:00'")
    keeper.play(line)
    assert keeper.text("#ending-note") == "That was yesterday’s. Today’s is ready."
    for button in "Menu", "Daily duel":
        keeper.press(button)
    expect(page.locator("#calendar .done b")).to_have_text([str(line.replay().sparks)])
    assert "streak: 1 day. Today’s is open for another 22 h 59 min" in keeper.text(
        "#daily-standing"
    )
    for button in "Close", "Play today’s duel":
        keeper.press(button)
    keeper.expect(Duel.deal(daily.seed_for(date(2029, 3, 11))))


def test_the_tile_deals_in_one_press_and_then_leads_to_the_days_that_were_missed(start):
    day, missed = date(2029, 3, 10), date(2029, 2, 28)
    clock = "Date.now = () => Date.parse('2029-03-10T12:00Z')"
    keeper = start(script=clock, timezone_id="UTC", locale="en-GB")
    keeper.hurry()
    keeper.press("Daily duel")
    keeper.play(daily.winning_duel(day))
    for button in "Menu", "Home":
        keeper.press(button)
    assert keeper.text("#daily-badge") == "Done today\n1-day streak"
    keeper.press("Daily duel")
    expect(keeper.page.locator("#calendar button")).to_have_count(33)
    keeper.press("28 February: play its deal")
    keeper.expect(Duel.deal(daily.seed_for(missed)))
    assert keeper.record().daily is None


def test_today_is_played_from_the_calendar_as_the_daily_duel(sit):
    keeper = sit()
    for button in "Keeper’s book", "Calendar":
        keeper.press(button)
    keeper.page.click("#calendar [aria-current] button")
    keeper.wait("html[data-screen=duel]")
    assert keeper.record().daily


def test_the_swiftest_win_is_shown_on_its_temper_and_in_the_book(sit):
    keeper = sit(near_end(WIN))
    slower = {"format": 3, "best": {"dusk": 72}, "swiftest": {"dusk": 9}}
    keeper.page.evaluate("(it) => (localStorage['lantern-clash:best'] = it)", json.dumps(slower))
    finish(keeper, WIN)
    expect(keeper.page.locator("#new-swiftest")).to_be_visible()
    for button in "Menu", "Home":
        keeper.press(button)
    expect(keeper.page.get_by_role("radio", name="Dusk Best 92 Swiftest 5 rounds")).to_be_visible()
    keeper.press("Keeper’s book")
    expect(keeper.page.get_by_role("row", name="Dusk 92 Sparks 5 rounds")).to_be_visible()


@pytest.mark.parametrize("takes_files", [True, False])
def test_the_share_sheet_gets_the_words_and_if_it_can_the_picture(start, takes_files):
    sheet = f"""navigator.canShare = () => {json.dumps(takes_files)};
      navigator.share = async (shared) => {{ window.shared = shared; }}"""
    keeper = start(near_end(WIN), script=sheet)
    finish(keeper, WIN)
    keeper.press("Share")
    keeper.page.wait_for_function(PICTURE_IS_PAINTED)
    keeper.press("Send to a friend")
    keeper.page.wait_for_function("() => window.shared")
    assert keeper.page.evaluate("shared.text") == keeper.page.input_value("#share-text")
    assert keeper.page.evaluate(SHARED_PICTURES) == [["image/jpeg", 900, 900]] * takes_files


def test_one_press_sends_a_challenge_back_with_its_picture(start):
    sheet = (
        "navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it }"
    )
    keeper = start(script=sheet)
    keeper.page.evaluate("(link) => location.hash = link", links.to_challenge(LOSS))
    keeper.press("Play this deal")
    keeper.hurry()
    keeper.play(LOSS)
    keeper.page.wait_for_function(PICTURE_IS_PAINTED)
    keeper.press("Send it back")
    keeper.page.wait_for_function("() => window.shared")
    expect(keeper.page.locator("#share-status")).to_have_text("Sent!")
    assert keeper.page.evaluate("shared.text").endswith(links.to_challenge(LOSS))
    assert keeper.page.evaluate(SHARED_PICTURES) == [["image/jpeg", 900, 900]]


def test_a_duel_is_shared_as_text_links_and_a_file(sit, server, capsys):
    keeper = sit(near_end(WIN))
    keeper.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    finish(keeper, WIN)
    keeper.press("Share")
    dialog = keeper.page.locator("#share")
    expect(dialog.get_by_role("button")).to_have_text(["Close", "Copy for a friend"])
    expect(dialog.get_by_role("img", name="Won in 5 rounds · 92 Sparks")).to_be_visible()

    def copied_by(button):
        keeper.press(button)
        expect(dialog.get_by_role("status")).to_contain_text("Copied.")
        return keeper.page.evaluate("navigator.clipboard.readText()")

    assert copied_by("Copy for a friend").endswith(server.url + links.to_challenge(WIN))
    dialog.get_by_text("More").click()
    assert copied_by("Copy link to watch") == server.url + links.to_watch(WIN)
    with keeper.page.expect_download() as download:
        keeper.press("Save the record")
    assert main(["verify", "--strict", str(download.value.path())]) == 0
    assert f"Sparks earned: {WIN.replay().sparks}" in capsys.readouterr().out
    for button in "Close", "More", "Rematch this deal":
        keeper.press(button)
    keeper.expect(Duel.deal(WIN.seed))


def test_no_link_destroys_a_duel_in_progress(start):
    keeper = start(MELEE, query=f"pace=instant{links.to_watch(LOSS)}).")
    keeper.wait("html[data-screen=review]")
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
    for button in "Menu", "Keeper’s book", "For parents":
        keeper.press(button)
    with page.expect_download() as download:
        keeper.press("Export")
    for button in "Erase", "Erase everything":
        keeper.press(button)
    expect(duels).to_have_count(0)
    keeper.wait("html[data-screen=intro]")

    page.set_input_files("#book-file", {"name": "a.json", "mimeType": "", "buffer": b""})
    expect(page.locator("#privacy-status")).to_contain_text("The file is empty.")
    page.set_input_files("#book-file", SAMPLES / "links-1.txt")
    expect(page.locator("#privacy-status")).to_contain_text("Nothing was changed")
    page.set_input_files("#book-file", download.value.path())
    expect(duels).to_have_count(1)
    in_utf_16 = (SAMPLES / "book-1.json").read_text().encode("utf-16")
    page.set_input_files("#book-file", {"name": "a.json", "mimeType": "", "buffer": in_utf_16})
    expect(duels).to_have_count(3)
    assert keeper.text("[data-best=dusk]") == "Best 192"
    keeper.press("Close")
    duels.first.click()
    expect(page.get_by_role("region", name="Review")).to_be_visible()
