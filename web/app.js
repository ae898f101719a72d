// Everything behind one <pinochle-table>. It makes the parts, joins them, and draws them.
import { effect, untracked } from "@preact/signals-core";
import { render } from "lit-html";
import { WakeLock } from "./browser/device.js";
import { keepFocus } from "./browser/focus.js";
import { Drawing, observed } from "./browser/reactive.js";
import { Shield } from "./browser/shield.js";
import { Games } from "./games/games.js";
import { Recovery } from "./games/recovery.js";
import { openers } from "./screens/index.js";
import { menu } from "./screens/menu.js";
import { noticeStrip, screen } from "./screens/screen.js";
import { Company } from "./setup/company.js";
import { Editing } from "./setup/editing.js";
import { Rulebook } from "./setup/rulebook.js";
import { Announcer } from "./shell/announcer.js";
import { Dialogs } from "./shell/dialogs.js";
import { Engine } from "./shell/engine.js";
import { Notices } from "./shell/notices.js";
import { forTheHost } from "./storage/settings.js";
import { Storage } from "./storage/storage.js";
import { glide, paceOf, snapshot } from "./table/motion.js";
import { wakeSound } from "./table/sound.js";
import { table } from "./table/views/table.js";

/** @import { State } from "./line/protocol.js" */
/** What the element tells its page.
 * @typedef {object} Page
 * @property {(phase: string, seat: string) => void} drawn
 * @property {() => void} ready
 * @property {(state: State, before: State) => void} moved */

export class App {
  /** `site` is set only on the site's own page. */
  frame = observed({
    shown: false,
    size: { width: 0, height: 0 },
    site: /** @type {{offline: boolean} | null} */ (null),
  });
  drawing = new Drawing(() => this.#draw());
  /** @type {unknown} */
  #decision;
  #root;
  #page;
  #shield;

  /** @param {ShadowRoot} root @param {Page} page */
  constructor(root, page) {
    this.#root = root;
    this.#page = page;
    const [notices, announcer] = [new Notices(), new Announcer()];
    const storage = new Storage(notices);
    const engine = new Engine({
      prepare: async () => {
        await games.reopen();
        await rulebook.readAgain();
      },
      onReady: page.ready,
      onNews: (news) => games.hear(news),
      onFault: (fault) => recovery.recover(fault),
      onFailure: () => games.showMenu(true),
    });
    const dialogs = new Dialogs(announcer, () => engine.load());
    const company = new Company(storage.preferences);
    /** @type {Rulebook} */
    const rulebook = new Rulebook({ engine, dialogs, storage, company });
    const editing = new Editing({ engine, dialogs, storage, rulebook });
    /** @type {Games} */
    const games = new Games({
      engine,
      dialogs,
      notices,
      announcer,
      storage,
      rulebook,
      company,
      root,
      onMove: page.moved,
    });
    /** @type {Recovery} */
    const recovery = new Recovery({ engine, games, notices, storage, showReport: () => this.open.fault() });
    this.parts = {
      engine,
      dialogs,
      notices,
      announcer,
      storage,
      rulebook,
      editing,
      company,
      games,
      recovery,
    };
    /** @type {ReturnType<typeof openers>} */
    this.open = openers(this.parts);
    this.#shield = new Shield(root, () => this.#scene);
    this.#listen();
  }

  #listen() {
    const { engine, dialogs, storage, rulebook, games } = this.parts;
    const [root, wakeLock] = [this.#root, new WakeLock()];
    effect(() => {
      const settings = forTheHost(storage.preferences.values);
      if (!engine.isUp) return;
      untracked(() => {
        dialogs.guard(engine.ask("prefer", settings));
        if (engine.isReady) rulebook.readAgain();
      });
    });
    effect(() =>
      engine.isUp && games.atTable?.state.over === false ? wakeLock.keepOn() : wakeLock.letSleep(),
    );
    root.addEventListener(
      "click",
      ({ isTrusted }) => isTrusted && storage.preferences.values.sound && wakeSound(),
      true,
    );
    root.addEventListener("click", () => this.drawing.catchUp());
    root.addEventListener("change", () => this.drawing.now()); // a choice that was refused goes back
  }

  /** If any of this changes, another control may be where one has just been tapped. */
  get #scene() {
    const { games, dialogs, notices } = this.parts;
    const play = dialogs.current ? null : games.atTable;
    const onTheTable = [
      play?.state.revision,
      play?.picks.doubtful,
      play?.aids.questioned,
      play?.aids.panel,
      play?.sweep.showing,
    ];
    return [games.inMenu, dialogs.current, notices.first(games.isBetweenHands)?.id, ...onTheTable];
  }

  get #main() {
    const { engine, dialogs, storage, rulebook, editing, company, games, recovery } = this.parts;
    const [{ open }, { size, site }] = [this, this.frame];
    if (!games.atTable) {
      const [people, hasReport] = [company.at(rulebook.seats), Boolean(recovery.report)];
      return menu({ engine, dialogs, storage, rulebook, editing, games, people, open, hasReport, site });
    }
    return table(games.atTable, { open, exits: games.exits, size });
  }

  #draw() {
    const [root, { engine, dialogs, notices, announcer, storage, games }] = [this.#root, this.parts];
    if (!this.frame.shown) return;
    const settings = storage.preferences.values;
    const { flight } = paceOf(settings);
    const before = flight ? snapshot(root) : null;
    const restoreFocus = keepFocus(root);
    render(screen(noticeStrip(notices, games), this.#main, { dialogs, announcer, settings }), root);
    const play = games.atTable;
    this.#page.drawn(engine.isReady ? (play?.state.phase ?? "menu") : engine.status, play?.state.seat ?? "");
    restoreFocus(play?.decision !== this.#decision);
    this.#decision = play?.decision;
    this.#shield.check();
    if (before) glide(root, before, flight);
  }
}
