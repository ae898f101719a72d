// Goes round the table as a script can, so that any browser makes the same tour.
window.visitor = (() => {
  const element = () => document.querySelector("pinochle-table");
  const all = (selector) => [...(element()?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const words = (part) => (part.getAttribute("aria-label") ?? part.textContent).trim().replace(/\s+/g, " ");
  const moves = () => all(".controls [data-action], .hand [data-action]");
  const met = new Set();
  const MOST_MOVES = 2000;

  const until = (find, wanted) =>
    new Promise((found, lost) => {
      const deadline = Date.now() + (window.PATIENCE ?? 90_000);
      const look = () => {
        const result = find();
        if (result) found(result);
        else if (Date.now() < deadline) setTimeout(look, 10);
        else lost(new Error(`No ${wanted} in: ${all(".screen").map(words)}`));
      };
      look();
    });
  const find = (selector) => until(() => all(selector)[0], selector);

  /** What kind of moment it is, as far as the layout goes. */
  function moment() {
    const has = (selector) => all(selector).length;
    if (has(".cover")) return "cover";
    if (has(".finish")) return "game over";
    if (has(".summary")) return "score";
    if (has(".melds")) return "meld";
    const notes = [
      has(".trick [data-key]") && `${has(".trick [data-key]")} played`,
      has(".call") > 1 && "calls",
      has(".kitty:not(.is-down)") && "kitty shown",
      has(".tabled") && `${has(".tabled")} tabled`,
      has(".since") && "since",
      has(".teaching") && all(".teaching")[0].textContent.slice(0, 12),
      has(".seats-2") && !has(".stock") && "no stock",
    ];
    return [element().dataset.phase, ...notes].filter(Boolean).join(", ");
  }

  async function move(isBold) {
    const position = all(".table")[0].dataset.position;
    for (const card of all("[data-action=confirm]").length ? all(".held[aria-pressed=false]") : [])
      if (all("[data-action=confirm]")[0].disabled) card.click();
    const liked = [
      "continue",
      "confirm",
      "play ",
      "play-on",
      "meld",
      "draw",
      isBold ? "bid" : "pass",
      "pass",
      "",
    ];
    const safe = moves().filter((each) => !each.matches(".risky"));
    const { action } = liked.flatMap((start) =>
      (safe.length ? safe : moves()).filter((each) => each.dataset.action.startsWith(start)),
    )[0].dataset;
    all(`[data-action="${action}"]`)[0].click();
    if (all(".table")[0].dataset.position === position) all(`[data-action="${action}"]`)[0]?.click(); // past a warning
    await until(() => all(".table")[0].dataset.position !== position, `answer to ${action}`);
  }

  return {
    see: (selector) => find(selector).then(() => true),
    count: (selector) => all(selector).length,
    click: (selector) => find(selector).then((part) => part.click()),
    value: (selector) => all(selector)[0].value,
    get: (property) => element()[property],
    async press(name) {
      const scope = () => (all("dialog").length ? "dialog button" : "button");
      const named = () =>
        all(scope()).find((each) => [each, ...each.querySelectorAll("b")].map(words).includes(name));
      (await until(named, name)).click();
    },
    async type(selector, text) {
      const field = await find(selector);
      field.value = text;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    unfold() {
      for (const each of all("details")) each.open = true;
    },
    set(attributes) {
      for (const [key, value] of Object.entries(attributes)) element().setAttribute(key, value);
    },
    /** As another tab would. */
    store(key, data) {
      const item = { format: `pinochle-${key.split(":")[0]}`, version: 1, data };
      localStorage[`pinochle-table:${key}`] = JSON.stringify(item);
      dispatchEvent(new StorageEvent("storage"));
    },
    async openFile(text) {
      const [input, transfer] = [await find("[type=file]"), new DataTransfer()];
      transfer.items.add(new File([text], "saved.json"));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    },
    /** Plays a card, and then stops the host and the sweep, so that the table stays as it is. */
    playAndHold(action) {
      const [{ postMessage }, { setTimeout: wait }] = [Worker.prototype, window];
      Worker.prototype.postMessage = function (message) {
        postMessage.call(this, message);
        if (message.request.includes(action))
          postMessage.call(this, { request: '{"do": "attend", "present": false}' });
      };
      window.setTimeout = (work, delay) => (delay > 2000 ? 0 : wait(work, delay));
      all(`[data-action="${action}"]`)[0].click();
    },
    decision: () => until(() => moves().length > 0 || all(".finish").length > 0, "decision"),
    move,
    /** Plays on to a kind of moment that this game has not had yet, and names it. */
    async nextMoment(game, isBold) {
      for (let made = 0; made < MOST_MOVES; made++) {
        await this.decision();
        const now = moment();
        if (!met.has(game + now) || now === "game over") return met.add(game + now) && now;
        await move(isBold);
      }
      throw new Error(`${game} is going nowhere`);
    },
  };
})();
