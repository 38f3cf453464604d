// Lists what is wrong with the layout on show: scrolling, overlap, clipped text, small targets.
(leastTarget) => {
  const top = [...document.querySelectorAll("dialog[open]")].pop();
  const shown = (selector) =>
    [...(top ?? document).querySelectorAll(selector)].filter(
      (node) =>
        node.checkVisibility({ visibilityProperty: true }) &&
        !node.closest("[inert], .unseen, #log"),
    );
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.id || node.dataset?.card || node.textContent.trim().slice(0, 30);
  const within = (a, b) =>
    a.left > b.left - 1.5 &&
    a.right < b.right + 1.5 &&
    a.top > b.top - 3 &&
    a.bottom < b.bottom + 3;
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    faults.push("the page scrolls");

  const parts = shown(
    "button, .nameplate, .deck, #say p:not(:empty), #settling, #score, #lesson, #chart, #ending, #goal, #passed, input[type=text]",
  );
  for (const [index, part] of parts.entries()) {
    if (!part.closest(".scrolls") && !within(box(part), box(page)))
      faults.push(`${name(part)} is off screen`);
    for (const other of parts.slice(index + 1)) {
      const apart = part.contains(other) || part.closest(".scrolls") !== other.closest(".scrolls");
      // The count and any face-up cards may lie over the Moth's wing, which can span the table.
      const onWing = part.matches(".portrait") && other.matches("#settling, #far-hand");
      if (!apart && !onWing && meet(box(part), box(other)))
        faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  for (const bubble of shown("#speech, #spotlight .card")) {
    if (!within(box(bubble), box(page))) faults.push(`${name(bubble)} is off screen`);
    for (const card of shown(".card, #fan i, .light")) {
      if (card !== bubble && !card.closest("#spotlight") && meet(box(bubble), box(card)))
        faults.push(`${name(bubble)} covers ${name(card)}`);
    }
  }

  for (const pane of shown(".scrolls")) {
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`${name(pane)} is too wide`);
  }

  // A small card leaves out an effect that it has no room for, whole.
  const isLeftOut = (text) => {
    const blurb = text.parentNode.closest(".trick .blurb");
    return blurb && !meet(box(blurb), box(blurb.closest(".card")));
  };
  const range = document.createRange();
  for (const frame of shown(
    `button:not(.card, .portrait), .plate, .nameplate h2, #settling, #speech, #say p, #score, #goal,
    th, td, :is(dialog, #map) header, .options label, .stance, .labelled p, .more-steps a, #lesson, #way, .glade,
    #tally div, #ending-figures > div, #standings > div, #passed li, .tabs label, #play`,
  )) {
    const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      range.selectNode(texts.currentNode);
      // A face-up card's badges stand proud of its deck.
      const isFree = texts.currentNode.parentNode.closest(".unseen, .face-up, .face-up + small");
      if (isFree || !box(range).width) continue;
      // A nickname that is too long for its row ends in dots.
      if (texts.currentNode.parentNode.matches("bdi") || isLeftOut(texts.currentNode)) continue;
      if (!within(box(range), box(frame.closest(".nameplate, .stance, .body") ?? frame)))
        faults.push(`"${name(texts.currentNode)}" is clipped`);
    }
  }

  for (const control of shown("button, input")) {
    const least = control.closest("#review, .check") ? 24 : leastTarget;
    if (Math.min(box(control).width, box(control).height) < least - 0.5)
      faults.push(`${name(control)} is small`);
    const { x, y, width, height } = box(control);
    const covered = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (covered && !control.closest(".scrolls")) faults.push(`${name(control)} is covered`);
  }
  return faults;
};
