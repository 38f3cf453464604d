"""Hosts other than our own server: plain, careless or broken."""

from contextlib import ExitStack

import pytest

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.lab.rigs.static_host import StaticHost
from lantern_clash.site import files


@pytest.fixture
def host():
    with ExitStack() as stack:

        def start(site):
            hosted = StaticHost(site)
            hosted.server = stack.enter_context(Server(hosted))
            hosted.url = hosted.server.url
            return hosted

        yield start


@pytest.fixture
def built(site):
    return files.read(site)
