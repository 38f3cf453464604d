"""The owner's page, in a browser, on the real service."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.leaderboard.stores.sql.location import sqlite_url
from lantern_clash.site import server
from tests.browser.translator import TRANSLATABLE
from tests.leaderboard.support import SECRET, SqlService, fill_like_the_samples, idle
from tests.leaderboard.test_pages import NAMES, PHONE, assert_accessible

ORDERS, LIST, RESTORE = "**/owner", "**/owner?*", "**/owner/restore?*"
EMPTY = {"leaderboard": 2, "blocked": [], "removed": [], "rulings": [], "entries": []}
PLACES = """() => [...document.querySelectorAll("section button:not(#blocked *)")]
  .map((button) => button.getBoundingClientRect().toJSON())"""


@pytest.fixture
def service(sqlite_service):
    return sqlite_service


@pytest.fixture
def sign_in(visit, site, service):
    """Opens the page, once the test has filled the service."""
    owners = []

    def arrive(service=service, secret=SECRET):
        home = servers.enter_context(Server(server.with_scores(site, service.app))).url
        owner = visit(viewport=PHONE)
        owners.append(owner)
        owner.page.clock.install()
        # When its last route expires, Playwright stops intercepting, perhaps in mid-request.
        owner.page.route("**/never", lambda route: route.abort())
        owner.page.goto(f"{home}owner/")
        owner.page.fill("#secret", secret)
        owner.press("Open")
        settle(owner.page)
        return owner, owner.page, owner.page.locator("#news")

    with ExitStack() as servers:
        yield arrive
    for owner in owners:
        owner.excuse("Failed to load resource")


def post(service, *names):
    for seed, name in enumerate(names):
        assert service.post(name, idle(seed)).status_code == 201


def settle(page):
    expect(page.locator(".pressed")).to_have_count(0)


def choose(page, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.set_input_files("#file", {"name": "b.json", "mimeType": "text/plain", "buffer": content})


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_the_owner_finds_removes_blocks_and_unblocks(sign_in, service):
    post(service, *NAMES)
    owner, page, news = sign_in(secret="wrong")
    expect(news).to_have_text("That is not the secret.")
    page.fill("#secret", SECRET)
    page.context.add_cookies([{"name": "login", "value": "1", "url": page.url.split("owner")[0]}])
    with page.expect_request(LIST) as request:
        page.press("#secret", "Enter")
    assert request.value.header_value("cookie") == "login=1"
    expect(page.locator("#entries bdi")).to_have_text(NAMES[::-1])

    owner.press("Remove the score of <b>x</b>")
    owner.press("Remove")
    expect(news).to_have_text("Removed a score by <b>x</b>.")
    owner.press("Block 李雷")
    expect(news).to_have_text("Blocked 李雷. Scores hidden: 1.")
    assert page.evaluate(TRANSLATABLE, "李雷") == []
    assert service.names()[:2] == ["ليلى", "W" * 32]
    assert_accessible(page)
    owner.press("Unblock 李雷")
    expect(news).to_contain_text("Scores restored: 1")
    page.fill("#wanted", "per a")
    owner.press("Find")
    expect(page.locator("#entries bdi")).to_have_text(["Keeper A"])
    assert not [each for each in [*owner.requests, page.url] if "grove" in each]


def test_with_no_secret_the_page_says_how_to_switch_it_on(sign_in, sqlite):
    _, _, news = sign_in(SqlService(sqlite, owner_secret=""))
    expect(news).to_contain_text("switched off")


def test_a_double_click_does_one_thing_and_nothing_moves(sign_in, service):
    service.order(names="approved")
    post(service, "Ada", "Bo", "Cy", "W" * 32)
    owner, page, _ = sign_in()
    orders = []
    page.on("request", lambda request: request.post_data and orders.append(request.post_data_json))
    for within, label in [
        ("#waiting", "Approve Ada"),
        ("#waiting", "Keep made-up Bo"),
        ("#entries", "Approve Bo"),
        ("#entries", "Block Cy"),
        ("#blocked", "Unblock Cy"),
        ("#entries", "Remove the score of W"),
    ]:
        button = page.locator(within).get_by_role("button", name=label)
        button.hover()
        places = page.evaluate(PLACES)
        page.mouse.down()
        page.mouse.up()
        if label.startswith("Remove"):
            owner.press("Remove")
        settle(page)
        # The second click comes after the answer, which is the harder case.
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        settle(page)
        assert page.evaluate(PLACES) == places
    verbs = [next(iter(order)) for order in orders]
    assert verbs == ["approve", "decline", "approve", "block", "unblock", "remove"]


def test_the_owner_chooses_approval_and_works_through_the_queue(sign_in, service):
    owner, page, news = sign_in()
    expect(page.get_by_label("Any name that passes")).to_be_checked()
    page.get_by_label("Approve typed names first").check()
    expect(news).to_have_text("Saved.")
    post(service, "Ada", "Bo")
    made_up = service.names()
    owner.press("Refresh")
    expect(page.locator("#waiting .state")).to_have_text([f"Shown as {each}" for each in made_up])
    assert_accessible(page)

    held = []
    page.route(ORDERS, lambda route: held.append(route), times=1)
    with page.expect_request(ORDERS):
        page.locator("#waiting").get_by_role("button", name="Approve Ada").click()
    page.locator("#waiting").get_by_role("button", name="Keep made-up Bo").click()
    held[0].continue_()  # The second was pressed before the first is answered.
    expect(page.locator("#waiting .state")).to_have_text(["Approved", "Kept made-up"])
    expect(page.locator("#waiting-count")).to_have_text("0")
    assert service.names() == ["Ada", made_up[1]]

    page.route(ORDERS, lambda route: route.fulfill(status=429, body=""))
    page.get_by_label("Made-up names only").click()
    expect(news).to_contain_text("busy")
    expect(page.get_by_label("Approve typed names first")).to_be_checked()


def test_lookalikes_are_shown_before_a_block_and_can_be_spared(sign_in, service):
    post(service, "Elia", "Ella", "E11a")
    owner, page, news = sign_in()
    owner.press("Block Elia")
    owner.press("Cancel")
    settle(page)
    assert len(service.names()) == 3
    owner.press("Block Elia")
    page.get_by_label("Spare Ella").check()
    assert_accessible(page)
    owner.press("Block")
    expect(news).to_have_text("Blocked Elia. Scores hidden: 2.")
    assert service.names() == ["Ella"]
    expect(page.get_by_role("button", name="Block Elia", exact=True)).to_be_disabled()
    owner.press("Spare E11a")
    expect(news).to_have_text("Spared E11a.")
    assert service.names() == ["Ella", "E11a"]


def test_the_page_tells_the_truth_about_a_change(sign_in, service):
    post(service, "Ada", "Bo", "Cy")
    owner, page, news = sign_in()
    for name, path, times, truth in [
        ("Ada", LIST, 1, "Removed a score by Ada. The lists could not be refreshed"),
        ("Bo", ORDERS, 1, "Removed a score by Bo."),
        ("Cy", ORDERS, 2, "may or may not be done"),
    ]:
        page.route(path, lose_the_answer, times=times)
        owner.press(f"Remove the score of {name}")
        with page.expect_request(LIST):
            owner.press("Remove")
        expect(news).to_contain_text(truth)
    assert service.names() == []


def test_a_store_that_is_filling_up_says_what_to_do(sign_in, service):
    _, page, _ = sign_in()
    expect(page.locator("#fullness")).to_be_hidden()
    status = service.owner("/status").json() | {"capacity": 10_000}
    page.route("**/status", lambda route: route.fulfill(json=status))
    for entries, percent in (6999, 69), (7000, 70):
        status["entries"] = entries
        choose(page, EMPTY)
        expect(page.locator("#fullness")).to_contain_text(f"{percent}% full")
        assert page.is_visible("#warning") == (percent == 70)
    expect(page.locator("#warning")).to_be_in_viewport()
    assert_accessible(page)


def test_a_download_restores_to_the_same_board_in_any_encoding(sign_in, service, tmp_path):
    fill_like_the_samples(service)
    owner, page, _ = sign_in()
    with page.expect_download() as download:
        owner.press("Download")
    text = download.value.path().read_text("utf-8")
    assert json.loads(text) == service.owner("/export").json()

    (tmp_path / "new").mkdir()
    new = SqlService(sqlite_url(tmp_path / "new"))
    _, page, news = sign_in(new)
    for encoding, added in ("utf-16", 4), ("utf-16-be", 0), ("utf-8-sig", 0), ("utf-8", 0):
        choose(page, text.encode(encoding))
        settle(page)
        expect(news).to_have_text(f"Restored. Scores in the file: 4. Added: {added}.")
    assert new.rows() == service.rows()
    assert new.owner().json()["blocked"] == service.owner().json()["blocked"]
    expect(page.locator("#entries li")).to_have_count(4)


def test_a_bad_file_is_refused_with_its_cause(sign_in, tmp_path):
    owner, page, news = sign_in()
    for content, cause in [
        (b"", "is empty"),
        (b'{"leaderboard": 2, "ent', "cut short"),
        (None, "not a backup"),
        ({"leaderboard": 2}, "not a backup"),
        ({"leaderboard": 3}, "newer"),
        (EMPTY | {"next": "150"}, "only one part"),
        (EMPTY | {"total": 1}, "only one part"),
        (EMPTY | {"entries": [{}, "x" * 70_000]}, "too long"),
    ]:
        choose(page, content)
        settle(page)
        expect(news).to_contain_text(cause)
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(3_000_000_000)
    page.set_input_files("#file", huge.name)
    expect(news).to_contain_text("too large")
    assert not [each for each in owner.requests if "restore" in each]

    choose(page, EMPTY | {"entries": [{}]})
    expect(news).to_contain_text("Entry 1 ")
    expect(page.locator("#continue")).to_be_hidden()


def test_a_long_restore_is_split_paced_and_resumed(sign_in):
    owner, page, news = sign_in()
    backup = EMPTY | {"removed": ["я" * 32] * 1500, "rulings": [{}], "entries": [*range(4000)]}
    faults, parts = {2: 429, 4: 502}, []

    def take(route):
        if status := faults.pop(len(parts), None):
            return route.fulfill(status=status, body="")
        parts.append(route.request)
        return route.fulfill(json={"added": len(route.request.post_data_json["entries"])})

    page.route(RESTORE, take)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    choose(page, backup)
    expect(news).to_contain_text("go on by itself")
    page.clock.run_for(60_000)
    expect(news).to_contain_text("Stopped part of the way")
    owner.press("Continue")
    # The clock stands still, so these 30 requests since the pause are all that it will make.
    expect(news).to_contain_text("2,799 of 4,000")
    assert len(parts) == 29
    page.clock.run_for(30_000)
    page.clock.resume()
    expect(news).to_have_text("Restored. Scores in the file: 4,000. Added: 4,000.")

    assert max(len(part.post_data_buffer) for part in parts) <= 65_536
    bodies = [part.post_data_json for part in parts]
    for name in "removed", "rulings", "entries":
        assert [item for body in bodies for item in body[name]] == backup[name]
    assert max(len(body["entries"] + body["rulings"]) for body in bodies) == 100
    assert parts[-1].url.endswith("first=4000")


def test_a_download_goes_on_from_the_part_that_failed(sign_in):
    owner, page, _ = sign_in()
    first = EMPTY | {"total": 3, "entries": ["a"], "next": "7"}
    last = EMPTY | {"total": 3, "entries": ["b"], "removed": ["c"]}
    page.route("**/export?after=0", lambda route: route.fulfill(json=first), times=1)
    page.route("**/export?after=7", lambda route: route.fulfill(json=last))
    page.route("**/export?after=7", lambda route: route.abort(), times=1)
    owner.press("Download")
    with page.expect_download() as download:
        owner.press("Continue")
    whole = json.loads(download.value.path().read_bytes())
    assert whole == last | {"total": 2, "entries": ["a", "b"]}
