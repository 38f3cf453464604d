"""The shipped build, served with its real headers, and a browser to open it in.

The fixtures import what they need, so that tests without a browser run without Playwright.
"""

from functools import cache

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def one_bundle():
    """Builds differ only in their settings. A test that changes a source calls `assemble`."""
    from lantern_clash.site import bundle

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle, "load", cache(bundle.load))
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    from lantern_clash.site.build import build
    from lantern_clash.site.config import SCORES, SiteConfig

    folder = tmp_path_factory.mktemp("site")
    build(folder, SiteConfig(leaderboard=SCORES))
    return folder


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    from lantern_clash.lab.rigs.browser import chromium

    expect.set_options(timeout=30_000)  # A busy machine is slow, and is not wrong.
    # Optimising the wasm would take more processor time than so short a visit could win back.
    with chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as launched:
        yield launched


@pytest.fixture(scope="session")
def shared_server(site):
    from lantern_clash.lab.rigs.browser import Server
    from lantern_clash.site.server import create_app

    with Server(create_app(site, None)) as running:
        yield running


@pytest.fixture
def server(shared_server, site, tmp_path):
    """The game at `server.url`, with the real leaderboard, empty, beside it."""
    from lantern_clash.site.server import create_app

    shared_server.app = create_app(site, tmp_path)
    return shared_server


@pytest.fixture
def visit(browser):
    """Makes visitors, each on a new device. A console error that a test leaves fails it."""
    from lantern_clash.lab.rigs.visitor import Visitor

    visitors = []

    def arrive(script="", **options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        context.add_init_script(script)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    if errors := [error for visitor in visitors for error in visitor.errors]:
        pytest.fail("\n".join(errors), pytrace=False)
