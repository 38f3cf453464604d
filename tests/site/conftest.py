"""Hosts other than our own server: plain, careless or broken."""

from contextlib import ExitStack

import pytest
from starlette.responses import Response

from lantern_clash.lab.rigs.browser import Server
from lantern_clash.site import files, headers


class Host:
    """Serves a dict of files, which a test may change, and notes what is asked for."""

    def __init__(self, site):
        self.files, self.asked = site, []
        self.rules = site.get("_headers", b"").decode()

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http":
            path = scope["path"]
            name = path[1:] + "index.html" * path.endswith("/")
            self.asked.append(name)
            sent = {"Content-Type": headers.content_type(name)} | headers.for_path(self.rules, path)
            found = name in self.files
            response = Response(self.files[name], headers=sent) if found else Response(None, 404)
            await response(scope, receive, send)


@pytest.fixture
def host():
    with ExitStack() as stack:

        def start(site):
            hosted = Host(site)
            hosted.server = stack.enter_context(Server(hosted))
            hosted.url = hosted.server.url
            return hosted

        yield start


@pytest.fixture
def built(site):
    return files.read(site)
