"""The pages hold under darkening, translation and a minimum font size."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.rigs.browser import launch_options
from lantern_clash.page.views.card_markup import card_html
from lantern_clash.page.wire.links import to_watch
from tests.browser.test_layout import CROWD, NO_NOTICE, faults, full_table
from tests.browser.translator import TRANSLATABLE, TRANSLATE
from tests.duels import SQUANDERED, WIN, finish, near_end

EMPTY = "(nodes) => nodes.forEach((node) => node.replaceChildren())"


@pytest.mark.parametrize("page", ["index.html", "board/index.html", "owner/index.html"])
def test_dark_reader_is_told_that_a_page_is_already_dark(site, page):
    head, _ = (site / page).read_text("utf-8").split("</head>")
    assert '<meta name="darkreader-lock">' in head


def test_a_translated_game_plays_on_and_keeps_names_as_typed(start):
    keeper = start(near_end(WIN))
    page = keeper.page
    page.evaluate(TRANSLATE)
    finish(keeper, WIN)
    keeper.post("Red Fox")
    expect(page.locator("#top-ten .poster")).to_contain_text("Red Fox")
    expect(page.locator("#top-ten .poster small > font")).to_have_text("you")
    assert page.evaluate(TRANSLATABLE, "Red Fox") == []
    page.evaluate("(link) => location.hash = link", to_watch(SQUANDERED))
    expect(page.locator("#near-side .piles")).to_contain_text("The Keeper’s hand:")


class TestWithAMinimumFontSize:
    @pytest.fixture
    def browser(self, browser):
        """A second browser, as the setting can only be given at launch."""
        playwright = SimpleNamespace(chromium=browser.browser_type)
        options = launch_options(playwright, "--blink-settings=minimumFontSize=18")
        with browser.browser_type.launch(**options) as enlarging:
            yield enlarging

    def test_a_crowded_table_and_the_review_fit(self, start):
        keeper = start(full_table())
        page, screens = keeper.page, [{"width": 390, "height": 844}, {"width": 1280, "height": 720}]
        expect(page.locator("#score dt").first).to_have_css("font-size", "18px")
        assert faults(keeper, screens) == {}
        for script in CROWD, NO_NOTICE:
            page.evaluate(script, card_html("thorn"))
            assert faults(keeper, screens) == {}
        page.locator("#spotlight, #speech").evaluate_all(EMPTY)
        page.evaluate("(link) => location.hash = link", to_watch(SQUANDERED))
        keeper.press("Next lesson")
        assert faults(keeper, screens) == {}
