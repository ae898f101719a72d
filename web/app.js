// Everything behind one <pinochle-table>. It makes the parts, joins them, and says what is shown.
import { computed, effect, untracked } from "@preact/signals-core";
import { AWAKE_FOR, WakeLock } from "./browser/device.js";
import { afterAFrame } from "./browser/frames.js";
import { observed } from "./browser/reactive.js";
import { Companion } from "./companion/companion.js";
import { Appraiser } from "./contests/appraiser.js";
import { Daily } from "./contests/daily.js";
import { ending } from "./contests/endings.js";
import { Display } from "./display.js";
import { Family } from "./family/family.js";
import { contactStatus, tableStatus } from "./family/status.js";
import { door } from "./family/views/door.js";
import { guestsLobby, hostsLobby } from "./family/views/lobby.js";
import { remark, statusLine } from "./family/views/status.js";
import { Games } from "./games/games.js";
import { Recovery } from "./games/recovery.js";
import { home } from "./screens/home.js";
import { openers } from "./screens/index.js";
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
import { paceOf } from "./table/motion.js";
import { sound, wakeSound } from "./table/sound.js";
import { table } from "./table/views/table.js";

/** @import { Piece } from "./browser/pieces.js" */
/** @import { State } from "./line/protocol.js" */
/** What the element tells its page.
 * @typedef {object} Page
 * @property {(phase: string, seat: string) => void} drawn
 * @property {(hasEngine: boolean) => void} ready a guest's screen is ready without one
 * @property {(state: State, before: State) => void} moved */

export class App {
  /** `site` is set only on the site's own page. */
  frame = observed({
    shown: false,
    size: { width: 0, height: 0 },
    site: /** @type {{offline: boolean} | null} */ (null),
  });
  #root;

  /** @param {ShadowRoot} root @param {Page} page */
  constructor(root, page) {
    this.#root = root;
    const [notices, announcer] = [new Notices(), new Announcer()];
    const storage = new Storage(notices);
    const engine = new Engine({
      prepare: async () => {
        await (family.hosting ?? games).reopen();
        await rulebook.readAgain();
      },
      onReady: () => page.ready(true),
      whenFree: () =>
        (games.atTable || games.starting) && paceOf(storage.preferences.values).flight && afterAFrame(),
      onNews: (news) => {
        if (family.hosting?.isStillHost() === false) return;
        games.hear(news); // which saves, before any guest is told
        family.hosting?.hear(news);
      },
      onFault: (fault) => recovery.recover(fault),
      onFailure: () => games.showMenu(true),
    });
    /** @type {Dialogs} */
    const dialogs = new Dialogs(announcer, async () => this.wake());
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
      tables: {
        leave: () => family.leave(),
        resume: (save) => family.resumeGame(save),
        follow: (link) => family.follow(link) || this.open.contest(link) || companion.follow(link),
      },
      root,
      onMove: page.moved,
    });
    const onVisit = () => queueMicrotask(() => page.ready(false));
    /** @type {Family} */
    const family = new Family({
      engine,
      games,
      dialogs,
      notices,
      announcer,
      storage,
      rulebook,
      company,
      onVisit,
    });
    /** @type {Recovery} */
    const recovery = new Recovery({ engine, games, notices, storage, showReport: () => this.open.fault() });
    const daily = new Daily({
      engine,
      dialogs,
      storage,
      games,
      ownName: () => company.ownName(rulebook.seats),
    });
    /** @type {Companion} */
    const companion = new Companion({ engine, dialogs, storage, rulebook, company, games });
    const isDailyOver = () => games.atTable?.state.about.daily && games.atTable.state.over;
    const appraiser = new Appraiser({
      engine,
      storage,
      games,
      daily,
      wanted: () => dialogs.current?.wants ?? (isDailyOver() ? "daily" : ""),
      isFree: () => !family.table,
    });
    this.parts = {
      daily,
      appraiser,
      companion,
      engine,
      dialogs,
      notices,
      announcer,
      storage,
      rulebook,
      editing,
      company,
      games,
      family,
      recovery,
    };
    /** @type {ReturnType<typeof openers>} */
    this.open = openers(this.parts);
    this.display = new Display(root, {
      content: (piece) => (this.frame.shown ? this.#content(piece) : null),
      scene: () => this.#scene,
      flight: () => (games.atTable ? paceOf(storage.preferences.values).flight : 0),
      decision: () => games.atTable?.decision,
      onDrawn: () => {
        const { phase = "menu", seat } = games.atTable?.state ?? {};
        page.drawn(engine.isReady || family.visiting ? phase : engine.status, seat ?? "");
      },
    });
    this.#listen();
  }

  /** Loads the engine, unless another device runs the game. @returns {Promise<void> | undefined} */
  wake() {
    const { engine, family } = this.parts;
    return family.visiting ? undefined : engine.load();
  }

  #listen() {
    const { engine, dialogs, storage, rulebook, games, family } = this.parts;
    const [root, wakeLock] = [this.#root, new WakeLock()];
    effect(() => {
      const settings = forTheHost(storage.preferences.values);
      untracked(() => family.visiting?.greet());
      if (!engine.isUp) return;
      untracked(() => {
        dialogs.guard(engine.ask("prefer", settings));
        if (engine.isReady) rulebook.readAgain();
      });
    });
    effect(() => {
      const isPlaying = games.atTable?.state.over === false && engine.isUp;
      if (dialogs.stack.some(({ staysAwake }) => staysAwake)) return wakeLock.keepOn(AWAKE_FOR.pad);
      return isPlaying || family.table?.room ? wakeLock.keepOn(AWAKE_FOR.table) : wakeLock.letSleep();
    });
    const hasSound = () => {
      const { values } = storage.preferences;
      return values.sound || (values.turnSound && (family.table || storage.tables.latest));
    };
    root.addEventListener("click", ({ isTrusted }) => isTrusted && hasSound() && wakeSound(), true);
    this.#tellStatus();
    const outcome = computed(() => [this.#ending?.verdict, this.#ending?.note].filter(Boolean).join(" "));
    outcome.subscribe((words) => this.parts.announcer.announce(words));
  }

  /** @returns {import("./family/status.js").Status | null} */
  get #status() {
    const { games, family } = this.parts;
    const { table } = family;
    if (games.atTable || table?.room?.knocks.length) return tableStatus(family, () => this.open.people());
    return table && contactStatus(table);
  }

  #tellStatus() {
    const { announcer, storage } = this.parts;
    const text = computed(() => this.#status?.text ?? "");
    text.subscribe((said) => {
      announcer.announce(said);
      if (this.#status?.calls && storage.preferences.values.turnSound) sound("call");
    });
  }

  /** If any of this changes, another control may be where one has just been tapped. */
  get #scene() {
    const { games, dialogs, notices, family } = this.parts;
    const play = dialogs.current ? null : games.atTable;
    const onTheTable = [
      play?.state.revision,
      play?.picks.doubtful,
      play?.picks.typed === null,
      play?.aids.questioned,
      play?.aids.panel,
      play?.sweep.showing,
    ];
    const above = [notices.first(games.isBetweenHands)?.id, this.#status?.text];
    return [games.inMenu, family.table, dialogs.current, ...above, ...onTheTable];
  }

  get #ending() {
    return this.parts.games.atTable?.state.over ? ending(this.parts, this.open) : undefined;
  }

  /** @param {Piece} piece */
  #main(piece) {
    const { dialogs, storage, games, family, recovery } = this.parts;
    const [{ open }, { size, site }, { hosting, visiting }] = [this, this.frame, family];
    const [room, toMenu] = [family.table?.room, () => games.showMenu(true)];
    const { members, isCutOff } = family;
    const exits = { ...family.exits, ending: this.#ending };
    if (games.atTable) return table(games.atTable, { open, exits, size, members, isCutOff, piece });
    const around = { dialogs, preferences: storage.preferences, open, toMenu, dealing: games.starting };
    if (hosting && room) return hostsLobby(hosting, room, around);
    if (visiting && room?.welcome === "seated") return guestsLobby(visiting, { ...room, members }, around);
    if (visiting)
      return door(visiting, { family, tables: storage.tables, dialogs, showGuide: open.guide, toMenu });
    return home(this.parts, { open, hasReport: Boolean(recovery.report), isOffline: Boolean(site?.offline) });
  }

  /** How to close each thing that is open, the topmost last. */
  get layers() {
    const { games, dialogs, family } = this.parts;
    const [play, closers] = [games.atTable, /** @type {(() => void)[]} */ ([])];
    if (play || family.table) closers.push(() => games.showMenu(true));
    if (play && play.picks.typed !== null) closers.push(() => play.type(null));
    if (play?.aids.panel) closers.push(() => play.aids.close());
    return [...closers, ...dialogs.stack.map(() => () => dialogs.open(dialogs.current?.back ?? null))];
  }

  /** @param {Piece} piece */
  #content(piece) {
    const { dialogs, notices, announcer, storage, games, family } = this.parts;
    const strip =
      games.atTable && this.#status ? statusLine(this.#status, "strip") : noticeStrip(notices, games);
    const settings = storage.preferences.values;
    return screen(strip, this.#main(piece), {
      dialogs,
      announcer,
      settings,
      remark: remark(family.remarks.showing),
    });
  }
}
