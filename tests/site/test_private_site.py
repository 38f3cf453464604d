"""A site behind its host's login, as a new Netlify project and every deploy preview are."""

from playwright.sync_api import expect
from starlette.responses import Response

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.site.server import create_app
from tests.duels import WIN, finish, near_end


def test_every_request_carries_the_login_and_offline_the_board_says_so(visit, site, tmp_path):
    app, refused = create_app(site, tmp_path), []

    async def private(scope, receive, send):
        if scope["type"] == "http" and (b"cookie", b"login=yes") not in scope["headers"]:
            refused.append(scope["path"])
            await Response(status_code=401)(scope, receive, send)
        else:
            await app(scope, receive, send)

    keeper = visit(service_workers="allow")
    page = keeper.page
    with Server(private) as running:
        page.context.add_cookies([{"name": "login", "value": "yes", "url": running.url}])
        keeper.open(f"{running.url}?pace=instant", near_end(WIN))
        keeper.wait("html[data-offline]")
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["data"]
        finish(keeper, WIN)
        keeper.post("Pell")
        expect(page.locator("#posting-status")).to_contain_text("Posted!")
        board = running.url + page.get_attribute("#whole-board", "href")
        page.goto(board)
        expect(page.locator("[aria-current]")).to_contain_text("Pell")
    assert refused == []

    page.goto(board)
    expect(page.locator("main")).to_contain_text("the leaderboard needs the network")
    page.get_by_role("link", name="Play").click()
    keeper.wait("html[data-screen]")
    keeper.excuse("Failed to load resource")
