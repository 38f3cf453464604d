"""Stands in for a browser's page translation."""

# As Chrome's does, it swaps each text node for <font> elements, and follows the page's changes.
# A number changes places with the words before it, as in a language with another word order.
TRANSLATE = """() => {
  const translate = () => {
    for (const parent of document.body.querySelectorAll(":not(font, script, textarea, svg *)")) {
      if (!parent.translate) continue;
      for (const text of [...parent.childNodes]) {
        if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.data;
        text.replaceWith(outer);
        if (outer.nextSibling?.nodeName === "B") outer.before(outer.nextSibling);
      }
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}"""

# The elements that offer a name to a translator, in their own text, their value or their label.
TRANSLATABLE = """(name) => [...document.body.querySelectorAll("*")]
  .filter((node) => node.translate)
  .filter((node) => [node.value, node.ariaLabel, ...[...node.childNodes].map((each) => each.data)]
    .join().includes(name))
  .map((node) => node.outerHTML)"""
