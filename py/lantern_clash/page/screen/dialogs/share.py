"""Share: the picture card, and the links behind More."""

from lantern_clash.page.flow.ending import sharing
from lantern_clash.page.flow.state import Site
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.play import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.screen.dialogs import share_card
from lantern_clash.page.screen.page import Page
from lantern_clash.page.text import sharing as text

_painting = dom.Task()


def render(page: Page, site: Site, result: Result) -> None:
    if not page.changed("shared", record := result.record):
        return
    shared = sharing.shared(site, record)
    dom.find("#share-text").value = shared.text
    dom.find("#deal-link").value = shared.deal_link
    dom.find("#watch-link").value = shared.watch_link
    dom.find("#share-more").open = False
    page.write("#send span", text.SEND() if site.has_share_sheet else text.COPY())
    page.set("#share-card", "aria-label", text.card_in_words(record, positions(record)[-1]))
    _painting.start(share_card.paint(result))
