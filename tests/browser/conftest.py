"""`sit` is quick. `start` is for a test of the start, or one that spoils the warm page."""

import pytest

from tests.browser.warm import WarmPage


@pytest.fixture
def start(visit, server):
    """Starts the game on a new device, at a saved duel if one is given."""

    def start_game(saved=None, query="pace=instant", script="", **options):
        visitor = visit(script, **options)
        visitor.open(f"{server.url}?{query}", saved)
        return visitor

    return start_game


@pytest.fixture(scope="package")
def warm_page(browser, shared_server):
    page = WarmPage(browser, shared_server.url)
    yield page
    page.close()


@pytest.fixture
def sit(warm_page, server, request):
    """Lends the warm page. After a failure it is thrown away, so that the next test is spared."""
    failures = request.session.testsfailed
    yield warm_page.sit
    errors = warm_page.errors()
    if errors or request.session.testsfailed > failures:
        warm_page.close()
    if errors:
        pytest.fail("\n".join(errors), pytrace=False)
