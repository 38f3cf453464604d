"""`sit` is quick. `start` is for a test of the start, or one that would spoil the warm page."""

from functools import cache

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


@pytest.fixture(scope="session")
def warm_page(browser, shared_server):
    return cache(lambda: WarmPage(browser, shared_server.url))


@pytest.fixture
def sit(warm_page, server, request):
    """Lends the warm page. After a failure it is thrown away, so that the next test is spared."""
    warm, failures = warm_page(), request.session.testsfailed
    yield warm.sit
    warm.visitor.page.evaluate("0")  # Errors that are on their way arrive before the answer.
    errors = warm.visitor.errors
    if errors or request.session.testsfailed > failures:
        warm.context.close()
        warm_page.cache_clear()
    if errors:
        pytest.fail("\n".join(errors), pytrace=False)
