// Every dialog, by name. One screen reaches another only through these, and never imports it.

import { padList } from "../companion/views/pads.js";
import { readContest } from "../contests/links.js";
import { openFile } from "../games/open-file.js";
import { aids as words } from "../words/english.js";
import { handTitle } from "../words/say.js";
import { aidsDialog } from "./aids.js";
import { challengeDialog } from "./challenge.js";
import { challengedDialog } from "./challenged.js";
import { dailyDialog } from "./daily.js";
import { editorDialog } from "./editor.js";
import { familyDialog } from "./family.js";
import { faultDialog } from "./fault.js";
import { gameMenuDialog } from "./game-menu.js";
import { guideDialog } from "./guide.js";
import { invitationDialog } from "./invitation.js";
import { learnDialog, rulesDialog } from "./lists.js";
import { lookBackDialog } from "./look-back.js";
import { newGameDialog } from "./new-game.js";
import { ourRulesDialog } from "./our-rules.js";
import { padDialog } from "./pad.js";
import { peopleDialog } from "./people.js";
import { playersDialog } from "./players.js";
import { progressDialog } from "./progress.js";
import { reviewDialog } from "./review.js";
import { savedDialog } from "./saved.js";
import { settingsDialog } from "./settings.js";
import { shareDialog } from "./share.js";
import { statisticsDialog } from "./statistics.js";
import { whichGameDialog } from "./which-game.js";

/** @import { Companion } from "../companion/companion.js" */
/** @import { Appraiser } from "../contests/appraiser.js" */
/** @import { Daily } from "../contests/daily.js" */
/** @import { DailyHand, Save } from "../line/protocol.js" */
/** @import { Family } from "../family/family.js" */
/** @import { Games } from "../games/games.js" */
/** @import { Recovery } from "../games/recovery.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Editing } from "../setup/editing.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Announcer } from "../shell/announcer.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Notices } from "../shell/notices.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @import { Play } from "../table/play.js" */

/** @param {{engine: Engine, dialogs: Dialogs, notices: Notices, announcer: Announcer, storage: Storage,
 *   rulebook: Rulebook, editing: Editing, company: Company, games: Games, family: Family, recovery: Recovery,
 *   daily: Daily, appraiser: Appraiser, companion: Companion}} parts */
export function openers(parts) {
  const { engine, dialogs, notices, announcer, storage, rulebook, editing, company, games, recovery } = parts;
  const { family, companion } = parts;
  const { store, saves, tallies, keptRules, preferences } = storage;
  const start = () => editing.keepAndThen(() => games.start());
  /** @param {(play: Play) => Dialog} dialogFor */
  const atTable = (dialogFor) => games.atTable && dialogs.open(dialogFor(games.atTable));
  const takeFile = (/** @type {File} */ file) =>
    openFile({ engine, dialogs, notices, storage, games, openPad: (key) => companion.openPad(key) }, file);
  const practise = (/** @type {number} */ step) => games.practise(step);
  /** Whoever answers for the game on this screen. */
  const source = () =>
    family.visiting ? { ask: family.visiting.ask, status: "ready", progress: 1, fault: null } : engine;

  /** Of a game that is not on the table. @param {() => Promise<Save> | Save} save @param {number} number
   * @param {DailyHand | null} daily */
  const reviewSaved = (save, number, daily) => {
    const steps = async () => engine.ask("review_saved", { save: await save(), number });
    dialogs.open(
      reviewDialog(
        handTitle(number, daily),
        { people: [], seat: "", steps },
        { engine, dialogs, announcer, practise },
      ),
    );
  };
  const review = {
    saved: (/** @type {Save} */ save, /** @type {number} */ number) => reviewSaved(() => save, number, null),
    daily: (/** @type {DailyHand} */ hand) => reviewSaved(() => parts.daily.firstTry(hand), 1, hand),
  };
  /** @param {string} code @param {Save | null} played @returns {unknown} */
  const challenged = (code, played) =>
    dialogs.open(
      challengedDialog(code, played, {
        engine,
        dialogs,
        saves,
        games,
        ownName: company.ownName(rulebook.seats),
        reply: open.challenge,
      }),
    );

  const open = {
    daily: (/** @type {Partial<DailyHand>} */ first = {}) =>
      dialogs.open(dailyDialog(first, { daily: parts.daily, dialogs, storage, review: review.daily })),
    /** @returns {unknown} */
    progress: () =>
      dialogs.open(
        progressDialog({ engine, storage, appraiser: parts.appraiser, review, openDaily: open.daily }),
      ),
    scorePad: () => companion.scorePad(),
    adviser: () => companion.adviser(),
    challenge: () => atTable(({ state }) => challengeDialog(state, { engine, dialogs, preferences })),
    /** @returns {unknown} */
    comparison: () => challenged(games.save?.challenge ?? "", games.save),
    /** @param {string} link @returns {boolean} whether it was to a challenge or a daily deal */
    contest(link) {
      const { challenge, daily } = readContest(link);
      if (daily) open.daily(daily);
      else if (challenge !== undefined) challenged(challenge, null);
      return Boolean(daily) || challenge !== undefined;
    },
    /** @returns {unknown} */
    newGame: () => dialogs.open(newGameDialog({ storage, rulebook, company, start, open })),
    /** @returns {unknown} */
    rules: () => dialogs.open(rulesDialog(open)),
    /** @returns {unknown} */
    learn: () =>
      dialogs.open(
        learnDialog({ lesson: () => games.lesson(), guide: open.guide, isOwnPage: saves.onOwnPage }),
      ),
    players: () =>
      dialogs.open(
        playersDialog({ engine, dialogs, rulebook, company, naming: preferences.values.names, start }),
      ),
    /** @returns {unknown} */
    editor: () => dialogs.open(editorDialog({ engine, dialogs, rulebook, editing, keptRules, start, open })),
    /** @returns {unknown} */
    whichGame: () =>
      dialogs.open({
        ...whichGameDialog({ engine, dialogs, rulebook, editing, open }),
        back: dialogs.current,
      }),
    ourRules: () =>
      dialogs.open(
        ourRulesDialog({ engine, rulebook, about: games.atTable?.state.about, back: dialogs.current }),
      ),
    guide: () =>
      dialogs.open(
        guideDialog({
          engine: source(),
          rulebook,
          company,
          about: games.atTable?.state.about,
          atTable: Boolean(family.table),
        }),
      ),
    family: () => dialogs.open(familyDialog({ engine, dialogs, storage, rulebook, games, family })),
    /** @returns {unknown} */
    people: () => family.table && dialogs.open(peopleDialog(family.table, { family, dialogs, games, open })),
    invitation: () =>
      family.hosting && dialogs.open(invitationDialog(family.hosting, family.siteRelays, dialogs)),
    /** @returns {unknown} */
    share: () => dialogs.open(shareDialog({ engine, dialogs, rulebook, preferences, games, open })),
    settings: () =>
      dialogs.open(
        settingsDialog({
          dialogs,
          storage,
          games,
          isGuest: Boolean(family.visiting),
        }),
      ),
    saved: () =>
      dialogs.open(
        savedDialog({
          dialogs,
          store,
          saves,
          games,
          preferences,
          isOwnPage: saves.onOwnPage,
          takeFile,
          pads: () => padList(storage.pads, dialogs, (key) => companion.openPad(key)),
        }),
      ),
    statistics: () => dialogs.open(statisticsDialog({ engine, saves, tallies })),
    fault: () => dialogs.open(faultDialog(recovery.report, dialogs)),
    /** @returns {unknown} */
    gameMenu: () =>
      atTable(({ position }) =>
        gameMenuDialog({
          position,
          games,
          preferences,
          withFamily: Boolean(family.table),
          isGuest: Boolean(family.visiting),
          open,
          close: () => dialogs.close(),
        }),
      ),
    /** @returns {unknown} */
    pad: () => atTable(({ position }) => padDialog(position, source(), open)),
    lookBack: () => atTable(({ position }) => lookBackDialog(position)),
    /** @returns {unknown} */
    aids: () => atTable((play) => aidsDialog({ play, dialogs, open })),
    review: (/** @type {number} */ number) =>
      atTable(({ state }) =>
        reviewDialog(
          handTitle(number, state.about.daily),
          {
            people: state.about.people.filter(({ here }) => here),
            seat: state.seat,
            steps: (seat) => source().ask("review", { number, seat }),
          },
          {
            engine: source(),
            dialogs,
            announcer,
            practise: family.table ? undefined : practise,
          },
        ),
      ),
    /** It asks first, if another person's move would go too. */
    undo() {
      const play = games.atTable;
      const undo = () => play?.send("undo");
      return play?.state.undoWarning ? dialogs.confirm(play.state.undoWarning, [[words.undo, undo]]) : undo();
    },
  };
  return open;
}
