// What is wrong with the table as it is drawn. It asks the browser what lies at each point, and trusts no style.
window.inspect = async (element) => {
  const root = element.shadowRoot;
  const TAP = 44;
  const LEAST = { index: 14, text: 12, gap: 4, weight: 600 };
  // Reading matter may scroll. The table, its controls and its hand may not.
  const SCROLLERS =
    ".dialog-body, dialog > footer, .menu, .front, .choices, .panel, .reading, .since, .notice, .facts";
  const PROSE = ".notice, .since, .summary :is(h2, p, tbody), .panel p, .meld-parts, .dialog-body > p";
  const ORNAMENTS = ".emblem, .flourish, .foot";
  const LONGEST_WORD = 11; // a longer one may be broken

  await document.fonts.ready;
  for (let frames = 2; frames; frames--) await new Promise(requestAnimationFrame);
  root.dispatchEvent(new Event("keydown")); // which brings the rest of a drawing that has begun
  await new Promise(requestAnimationFrame); // by when its cards have begun to fly
  // Cards that are dealt together get their faces over several frames.
  while (root.querySelector(".card:not(.back):empty")) await new Promise(requestAnimationFrame);
  for (const animation of root.getAnimations())
    if (animation.timeline === document.timeline) animation.finish();
  const solid = new CSSStyleSheet();
  solid.replaceSync(
    "* { pointer-events: auto !important; scrollbar-width: none !important } .shield { display: none }",
  );
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, solid];

  const scope = root.querySelector("dialog") ?? root.querySelector(".stage");
  const isShown = (part) =>
    !part.closest(".unseen, details:not([open]) > :not(summary)") && part.getClientRects().length > 0;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const box = (part) => part.getBoundingClientRect();
  const name = (part) =>
    `“${(part.getAttribute("aria-label") ?? part.textContent).trim().replace(/\s+/g, " ").slice(0, 30)}”`;
  const readersSize = parseFloat(getComputedStyle(root.querySelector(".screen")).fontSize);
  const faults = new Set();
  const scrolled = new Map(all(SCROLLERS).map((each) => [each, each.scrollTop]));

  /** Scrolls as a reader could, and gives the box where it then is. */
  function reach(part, boxOf) {
    for (let frame = part.closest(SCROLLERS); frame; frame = frame.parentElement.closest(SCROLLERS)) {
      const [inner, outer] = [boxOf(), box(frame)];
      if (frame.scrollHeight > frame.clientHeight && /auto/.test(getComputedStyle(frame).overflowY))
        frame.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height * 0.6;
    }
    return boxOf();
  }

  function paints(part) {
    const { backgroundColor, backgroundImage } = getComputedStyle(part);
    return (
      part.matches("img, image, path") ||
      backgroundImage !== "none" ||
      !/^rgba.*, 0\)$|\/ 0\)$/.test(backgroundColor)
    );
  }

  /** "clipped" or "covered", if a part cannot be seen at one of these points. */
  function hindrance(part, points) {
    for (const [x, y] of points) {
      const stack = root.elementsFromPoint(x, y);
      const depth = stack.findIndex((each) => part.contains(each));
      if (depth < 0) return "clipped";
      const cover = stack.slice(0, depth).find((each) => paints(each) && !each.contains(part));
      if (cover) return `covered by .${cover.closest("[class]").classList[0]}`;
    }
    return "";
  }

  const corners = ({ left, right, top, bottom }, x, y) =>
    [left + x, right - x].flatMap((across) => [top + y, bottom - y].map((down) => [across, down]));

  function checkIndices() {
    for (const index of all(".index").filter((each) => !each.closest(ORNAMENTS))) {
      const [card, [rank, suit]] = [index.parentElement, index.children];
      const what = `the ${rank.textContent} of ${name(card.closest("[aria-label], button, div"))}`;
      if (Math.min(parseFloat(getComputedStyle(rank).fontSize), box(suit).width + 0.1) < LEAST.index)
        faults.add(`too small: ${what}`);
      // axe leaves text of one letter undecided, so a faint rank would pass it.
      const [letter, mark] = [rank, suit].map((each) => getComputedStyle(each));
      if (letter.color !== mark.fill.replace("currentcolor", mark.color) || letter.fontWeight < LEAST.weight)
        faults.add(`not in its suit's bold ink: ${what}`);
      const place = reach(index, () => box(index));
      const trouble = hindrance(card, corners(place, 0.2 * place.width, 0.12 * place.height));
      if (trouble) faults.add(`${trouble}: ${what}`);
    }
  }

  function textNodes() {
    const [walker, nodes] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const isText = ({ data, parentElement: parent }) =>
      data.trim() && !parent.closest(`.card, .portrait, textarea, select, ${ORNAMENTS}`) && isShown(parent);
    return nodes.filter(isText);
  }

  /** The boxes of the letters themselves, which are lower than their lines. */
  function inkOf(node, from = node.data.search(/\S/), to = node.data.trimEnd().length) {
    const [range, size] = [new Range(), parseFloat(getComputedStyle(node.parentElement).fontSize)];
    range.setStart(node, from);
    range.setEnd(node, to);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
    return lines.map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 2 - 0.33 * size, width, 0.66 * size),
    );
  }

  function checkText(node) {
    const [parent, what] = [node.parentElement, `“${node.data.trim().slice(0, 30)}”`];
    const style = getComputedStyle(parent);
    if (parseFloat(style.fontSize) < LEAST.text) faults.add(`too small: ${what}`);
    if (parent.closest(PROSE) && parseFloat(style.fontSize) < 0.75 * readersSize)
      faults.add(`smaller than the reader asked: ${what}`);
    if (style.textOverflow === "ellipsis") return; // a person's long name
    const lines = inkOf(node).length;
    for (const line of new Set(lines ? [0, lines - 1] : [])) {
      const ink = reach(parent, () => inkOf(node)[line]);
      const holder = parent.closest("button:not(.held), dialog, .call, .meld, .flank, .stage");
      const trouble =
        hindrance(holder, corners(ink, 1.5, 1)) ||
        hindrance(parent, [[ink.x + ink.width / 2, ink.y + ink.height / 2]]);
      if (trouble) faults.add(`${trouble}: ${what}`);
    }
    for (const { 0: word, index } of lines > 1 ? node.data.matchAll(/[\p{L}\d]+/gu) : []) {
      if (word.length <= LONGEST_WORD && inkOf(node, index, index + word.length).length > 1)
        faults.add(`broken in two: “${word}”`);
    }
  }

  function checkOverprinting(nodes) {
    const lines = nodes.flatMap((node) => {
      const parent = node.parentElement;
      const frame = parent.closest(`.panel > header, .team-name, ${SCROLLERS}`);
      const { textOverflow, overflowX } = getComputedStyle(parent);
      const end = textOverflow === "ellipsis" && overflowX === "hidden" ? box(parent).right : Infinity;
      const shown = ({ x, y, right, height }) => new DOMRect(x, y, Math.min(right, end) - x, height);
      return inkOf(node)
        .map(shown)
        .map((ink) => ({ ink, node, frame, view: frame && box(frame) }));
    });
    const meet = (...boxes) => {
      const span = (from, to) =>
        Math.min(...boxes.map((b) => b[to])) - Math.max(...boxes.map((b) => b[from]));
      return span("left", "right") > 1.5 && span("top", "bottom") > 1;
    };
    lines.forEach((one, at) => {
      for (const other of lines.slice(at + 1)) {
        if (other.node === one.node || !meet(one.ink, other.ink)) continue;
        const views = one.frame === other.frame ? [] : [one.view, other.view].filter(Boolean);
        if (meet(one.ink, other.ink, ...views))
          faults.add(
            `overprinted: “${one.node.data.trim().slice(0, 20)}” and “${other.node.data.trim().slice(0, 20)}”`,
          );
      }
    });
  }

  function checkControls() {
    for (const control of all("button:not(.held), a[href], label.button, select, input, textarea, summary")) {
      const target = control.closest("label") ?? control;
      const place = reach(target, () => box(target));
      if (Math.min(place.width, place.height) < TAP - 0.5) faults.add(`too small to tap: ${name(target)}`);
      const middle = Math.max(place.height / 2 - TAP / 2 + 8, 0);
      const trouble = hindrance(target, corners(place, Math.min(12, place.width / 3), middle));
      if (trouble) faults.add(`out of reach, ${trouble}: ${name(target)}`);
    }
  }

  function checkHand() {
    const cards = all(".held");
    for (const card of cards) {
      const { x, y, height } = box(card.querySelector(".index"));
      const across = Array.from({ length: 60 }, (_, step) => x - 8 + step);
      const strip = across.filter((at) => card.contains(root.elementFromPoint(at, y + height / 2))).length;
      if (strip + 1 < (cards.length > 16 ? 28 : 40)) faults.add(`only ${strip}px to tap: ${name(card)}`);
      const [whole, frame] = [box(card), box(element)];
      if (whole.left < frame.left || whole.right > frame.right || whole.bottom > frame.bottom + 0.5)
        faults.add(`out of view: ${name(card)}`);
    }
  }

  /** A card's box would grow with its turn, so its edges are worked out from its place and width. */
  function checkSuitGaps() {
    const left = (card) => parseFloat(getComputedStyle(card).translate);
    const right = (card) => left(card) + card.querySelector(".card").offsetWidth;
    let row = [];
    for (const card of all(".held")) {
      if (row.length && left(card) <= left(row.at(-1))) row = [];
      const others = row.filter((each) => each.dataset.card[1] !== card.dataset.card[1]);
      if (others.some((each) => right(each) + LEAST.gap > left(card)))
        faults.add(`no gap between suits: ${name(card)}`);
      row.push(card);
    }
  }

  function checkScrolling() {
    for (const part of [document.documentElement, ...all(`.table, .controls, ${SCROLLERS}`)]) {
      const scrolls =
        part === document.documentElement || /auto|hidden/.test(getComputedStyle(part).overflow);
      const what = part.className || part.localName;
      if (scrolls && part.scrollWidth > part.clientWidth + 1) faults.add(`scrolls sideways: ${what}`);
      if (scrolls && part.matches(".table, .controls") && part.scrollHeight > part.clientHeight + 1)
        faults.add(`scrolls: ${what}`);
    }
  }

  function checkMeld() {
    for (const { scrollHeight, clientHeight } of all(".reading:has(> .melds)"))
      if (readersSize <= 16 && scrollHeight > clientHeight + 2)
        faults.add(`the meld needs ${scrollHeight - clientHeight}px more`);
  }

  const nodes = textNodes();
  checkMeld();
  checkScrolling();
  checkOverprinting(nodes);
  checkHand();
  checkSuitGaps();
  checkIndices();
  nodes.forEach(checkText);
  checkControls();
  for (const [frame, top] of scrolled) frame.scrollTop = top;
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== solid);
  return [...faults];
};
