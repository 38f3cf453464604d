"""Plays a duel, reloads within it, posts, and plays offline in Chromium, Firefox and WebKit.

Run with `xvfb-run python -m lantern_clash.lab.engines FOLDER`, which gets the screenshots.
docs/testing.md lists what to install. Selenium drives the system's own builds of all three.
"""

import argparse
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from lantern_clash import Duel
from lantern_clash.lab.arena.duels import play
from lantern_clash.lab.path.playing import attempt
from lantern_clash.lab.rigs.browser import served_game
from lantern_clash.lab.rigs.visitor import READ_TABLE, clicks_for, keepers_moves, table_for
from lantern_clash.path import reading
from lantern_clash.path.solving import Solver

DUEL = play(7)


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    found = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = _program(*found, "MiniBrowser")
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


ENGINES: dict[str, Callable[[], WebDriver]] = {
    engine.__name__: engine for engine in (chromium, firefox, webkit)
}

# It is painted over a plain ground, so two of its points then differ.
_CARD_HAS_PICTURE = """new Set([100, 450].map((x) =>
  String($("#share-card").getContext("2d").getImageData(x, 200, 1, 1).data))).size > 1"""


class Trial:
    def __init__(self, driver: WebDriver, shots: Path) -> None:
        self._driver, self._shots = driver, shots

    def run(self) -> None:
        self._driver.set_window_size(1280, 800)
        with served_game() as server:
            self._driver.get(f"{server.url}?seed={DUEL.seed}&pace=brisk")
            self._wait_for("html[data-offline]")
            self._shoot("intro")
            self._play()
            self._click("[data-act=post-ended]")
            self._holds("$('#name').focus(), $('#name').select()")
            self._driver.find_element(By.ID, "name").send_keys("Оля")
            self._click("#post")
            self._wait_for("#top-ten td")
            self._shoot("posted")
            self._driver.back()
            self._wait_for("#posting:not([open])")
            self._shoot("ending")
            self._click("#ending [data-act=share]")
            self._until(lambda: self._holds(_CARD_HAS_PICTURE), "The share card has no picture.")
            self._shoot("share")
            self._click("#share [data-act=close]")
            self._click("#ending [data-act=more]")
            self._click("#more [data-act=home]")
            Select(self._driver.find_element(By.CSS_SELECTOR, "#intro select")).select_by_value(
                "ar"
            )
            self._wait_for("html[dir=rtl][data-offline]")
        # The server has stopped, and the rest is in Arabic.
        self._driver.get(f"{server.url}?seed={DUEL.seed}&pace=instant")
        self._wait_for("html[data-phase=intro][lang=ar]")
        self._shoot("arabic")
        self._play()
        self._click("#ending [data-act=review]")
        self._wait_for("#chart path")
        self._shoot("review")
        self._driver.get(f"{server.url}?stop=nowhere&pace=instant")
        self._walk()
        self._driver.get(f"{server.url}?pace=instant")
        self._begin_a_match()

    def _begin_a_match(self) -> None:
        self._wait_for("[data-screen=intro]")
        for each in "#two-tile", "[data-act=begin-match]", "[data-act=lift]", "#end-turn":
            self._click(each)
        self._shoot("curtain")
        self._click("[data-act=lift]")
        self._wait_for("[data-near=moth] [data-your-turn]")
        self._shoot("match")

    def _walk(self) -> None:
        """From the map, a stop at which the Moth must find the same defence as it does here."""
        stop = reading.stops()["three-chapters"]
        self._wait_for(f"#stop-{stop.id}")
        self._shoot("map")
        self._click(f"#stop-{stop.id} button")
        self._shoot("stop")
        duel = stop.start
        for move in attempt(stop, Solver(stop)).moves:
            if duel.turn == "keeper":
                self._expect(duel)
                for each in clicks_for(duel, move):
                    self._click(each)
            duel, _ = duel.apply(move)
        self._wait_for("[data-stop=passed]")

    def _play(self) -> None:
        self._click("#begin")
        moves = list(keepers_moves(DUEL))
        for number, (duel, move) in enumerate(moves):
            self._expect(duel)
            if number == len(moves) // 2:
                # Not `refresh`, which in Firefox goes past the service worker.
                self._holds("document.documentElement.dataset.phase = '', location.reload()")
                self._expect(duel)
            for each in clicks_for(duel, move):
                self._click(each)
                if number <= len(moves) // 2 and move.target:
                    self._shoot("table" if self._holds("!!$('[data-chosen]')") else "blow")
        self._expect(DUEL.replay())

    def _expect(self, duel: Duel) -> None:
        wanted = table_for(duel)
        self._until(lambda: self._holds(READ_TABLE) == wanted, f"The table is not {wanted}.")

    def _click(self, selector: str) -> None:
        self._wait_for(f"{selector}:not([aria-disabled=true])")  # End Turn is held at first.
        self._holds("document.getAnimations().forEach((each) => each.finish())")
        self._driver.find_element(By.CSS_SELECTOR, selector).click()

    def _wait_for(self, selector: str) -> None:
        self._until(lambda: self._holds(f"$({selector!r})"), f"Nothing matches {selector}.")

    def _holds(self, script: str) -> object:
        prelude = "const $ = (selector) => document.querySelector(selector);"
        return self._driver.execute_script(f"{prelude} return {script}")

    def _until(self, condition: Callable[[], object], complaint: str) -> None:
        # A page that is reloading may have nothing to read yet.
        wait = WebDriverWait(self._driver, 60, 0.05, [JavascriptException])
        wait.until(lambda _: condition(), complaint)

    def _shoot(self, name: str) -> None:
        self._driver.save_screenshot(f"{self._shots}-{name}.png")


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise SystemExit(f"{names[-1]} is not on PATH. docs/testing.md says how to install it.")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Try the game in three browser engines.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="for the screenshots")
    parser.add_argument("--only", choices=ENGINES, nargs="+", default=ENGINES)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    os.environ["SE_OFFLINE"] = "true"  # Or Selenium would look for drivers on the internet.
    for name in options.only:
        with ENGINES[name]() as driver:
            Trial(driver, options.folder / name).run()
            version = driver.capabilities["browserVersion"]
            print(f"{name} {version}: played, reloaded, posted and played offline.", flush=True)


if __name__ == "__main__":
    main()
