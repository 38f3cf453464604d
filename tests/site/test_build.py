"""`lantern-clash build`, the owner's settings, the sizes and Netlify."""

import io
import json
import re
import subprocess
import tomllib
import zipfile

import httpx
import pytest

from lantern_clash.cli import main
from lantern_clash.engine.cards import CARDS
from lantern_clash.lab.bench import sizes
from lantern_clash.site import bundle, files, headers, runtime
from lantern_clash.site.build import finish
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.config import SiteConfig
from lantern_clash.terminal import CommandError

RESOLVE = """import { resolveConfig } from "@netlify/config";
const cwd = process.argv[1], options = { cwd, repositoryRoot: cwd, offline: true, buffer: true };
const { config, logs } = await resolveConfig(options);
console.log(JSON.stringify({ config, logs }));"""


def test_a_folder_that_no_build_made_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "holds files that no build made" in capsys.readouterr().err
    assert files.read(tmp_path) == {"index.html": b"mine"}


def test_a_folder_with_only_a_file_managers_clutter_counts_as_empty(tmp_path):
    clutter = [tmp_path / name for name in (".DS_Store", "._site", "Thumbs.db", "desktop.ini")]
    for file in clutter:
        file.write_text("clutter")
    assert main(["build", str(tmp_path)]) == 0
    assert all(file.exists() for file in [*clutter, tmp_path / "index.html"])


def test_a_second_build_removes_only_what_the_first_wrote(tmp_path):
    assert main(["build", str(tmp_path), "--leaderboard", "proxy:https://a.example/scores"]) == 0
    (tmp_path / "CNAME").write_text("mine")
    assert main(["build", str(tmp_path)]) == 0
    afresh = bundle.assemble(runtime.game_sources())  # The same sources give the same bytes.
    assert files.read(tmp_path) == finish(afresh, SiteConfig()) | {"CNAME": b"mine"}


@pytest.mark.parametrize(
    ("flag", "value", "reason"),
    [
        ("--arcade-origins", "*", "is not an origin"),
        ("--arcade-origins", "https://a.example/games", "is not an origin"),
        ("--leaderboard", "scores.example/api", "is not a leaderboard"),
        ("--leaderboard", "https://a.example/x\nSet-Cookie: x", "is not a leaderboard"),
        ("--arcade-page", "arcade.example/games", "is not a page's address"),
        ("--card-game", "javascript:alert(1)", "is not a page's address"),
        ("--leaderboard", "host", "needs an arcade origin"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, capsys, flag, value, reason):
    assert main(["build", str(tmp_path), flag, value]) == 1
    assert reason in capsys.readouterr().err


def test_the_owners_addresses_reach_the_page_as_text_and_are_empty_when_unset():
    settings = SiteConfig.parse(
        own_origins="https://game.example", arcade_page='https://arcade.example/?a="1"&b#top'
    )
    site = finish(bundle.load(), settings)
    page = site["index.html"].decode()
    assert '"arcade-page" content="https://arcade.example/?a=&quot;1&quot;&amp;b">' in page
    assert '"card-game" content="">' in page
    assert '"og:image" content="https://game.example/preview.png">' in page
    assert b'href="https://arcade.example/?a=&quot;1&quot;&amp;b">Play' in site["board/index.html"]
    assert site["preview.png"].startswith(b"\x89PNG")
    assert settings.arcade_origins == ("https://arcade.example",)


@pytest.mark.parametrize("folder", ["https://game.example", "https://game.example/games/clash.v2"])
@pytest.mark.parametrize(
    "ending", ["", "/", "/index.html", "/Play.HTM?seed=1#top", "?a=b/c", "/#x"]
)
def test_the_preview_is_beside_the_game_however_its_address_is_written(folder, ending):
    assert SiteConfig.parse(game_page=folder + ending).game_page == f"{folder}/"


def test_the_source_of_the_changes_to_pyodide_is_shipped_and_named_but_not_fetched(built):
    [name] = re.findall(r"[\w-]+\.zip", built["licences.txt"].decode()[:1000])
    archive = zipfile.ZipFile(io.BytesIO(built[name]))
    for path, source in files.read(ROOT / "py/lantern_clash/site/trim").items():
        assert archive.read(f"trim/{path}") == source
    assert name.encode() not in built["sw.js"] + built["index.html"]


def test_the_policy_is_strict_and_follows_the_settings():
    policy = headers.policy(
        SiteConfig.parse("HTTPS://Arcade.example:443/", "https://b.example/api")
    )
    assert policy.startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
    assert "'unsafe-" not in policy
    assert "connect-src 'self' https://b.example;" in policy
    assert "frame-ancestors 'self' https://arcade.example;" in policy


def test_the_local_server_sends_the_headers_that_netlify_would(server, built):
    toml = next(name for name in built if name.endswith(".toml"))
    page, asset = (httpx.head(server.url + name, trust_env=False).headers for name in ("", toml))
    assert page["Content-Security-Policy"] in built["_headers"].decode()
    assert page["Cache-Control"] == "no-cache" and "immutable" in asset["Cache-Control"]
    assert asset["Content-Type"] == "text/plain; charset=utf-8"


def test_netlifys_own_parser_reads_the_toml_the_headers_and_the_proxy_rule(tmp_path, monkeypatch):
    toml = (ROOT / "netlify.toml").read_text()
    (tmp_path / "netlify.toml").write_text(toml)
    written = tomllib.loads(toml)["build"]
    monkeypatch.setenv("LANTERN_CLASH_LEADERBOARD", "proxy:https://scores.example/api/scores")
    assert main(["build", str(tmp_path / written["publish"])]) == 0

    command = "node", "--input-type=module", "-e", RESOLVE, tmp_path
    found = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    config = found["config"]
    assert found["logs"]["stderr"] == []  # A broken rule only warns.
    assert f"build {written['publish']} " in config["build"]["command"]
    assert config["build"]["publish"] == str(tmp_path / written["publish"])
    assert config["build"]["environment"].keys() == {"NODE_VERSION", "PYTHON_VERSION"}
    assert "Content-Security-Policy" in config["headers"][0]["values"]
    assert [(rule["from"], rule["to"], rule["status"]) for rule in config["redirects"]] == [
        ("/api/scores", "https://scores.example/api/scores", 200),
        ("/api/scores/*", "https://scores.example/api/scores/:splat", 200),
    ]


def test_every_asset_is_named_after_its_content_and_every_card_has_a_picture(built):
    assets = [name for name in built if name.startswith("assets/")]
    assert all(re.match(r"assets/[\w-]+-[0-9a-f]{12}[./]", name) for name in assets)
    art = next(built[name] for name in assets if name.startswith("assets/art-"))
    assert all(f".art-{card}{{".encode() in art for card in CARDS)


def test_the_site_keeps_to_its_sizes():
    site = finish(bundle.load(), SiteConfig())
    art = {name: body for name, body in site.items() if re.search(r"/art-|\.woff2|\.svg", name)}
    assert sizes.sent(sizes.first_visit(site)) <= sizes.FIRST_VISIT
    assert sizes.on_disk(sizes.first_visit(site)) <= sizes.FIRST_VISIT_UNCOMPRESSED
    assert sizes.sent(sizes.before_the_intro(site)) <= sizes.BEFORE_THE_INTRO
    assert sizes.sent(sizes.update(site, sizes.with_changed_game_code())) <= sizes.AFTER_A_CHANGE
    assert sizes.sent(art) < 250_000


def test_a_path_that_the_page_could_not_read_stops_the_build():
    game = runtime.game_sources()
    game["path/stops.toml"] = game["path/stops.toml"].replace(b'"verdi 2"', b'"verdy 2"')
    with pytest.raises(CommandError, match="Stop low-tide, moth: there is no card called 'verdy'"):
        bundle.assemble(game)
