// The score pad and the adviser, which go with real cards: the ways into each.
import { nothing } from "lit-html";
import { attempt } from "../line/line.js";
import { linkField } from "../parts/links.js";
import { waiting } from "../parts/widgets.js";
import { hash } from "../storage/identity.js";
import { keptPad } from "../storage/pads.js";
import { pads as words } from "../words/english.js";
import { OpenPad } from "./open-pad.js";
import { Question } from "./question.js";
import { adviceDialog } from "./views/advice.js";
import { entryDialog } from "./views/entry.js";
import { padsDialog } from "./views/pads.js";
import { questionDialog } from "./views/question.js";
import { sheetDialog } from "./views/sheet.js";

/** @import { Games } from "../games/games.js" */
/** @import { Asked } from "../line/protocol.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Storage } from "../storage/storage.js" */

export class Companion {
  #parts;
  #question;
  /** @type {OpenPad | null} */
  #pad = null;

  /** @param {{engine: Engine, dialogs: Dialogs, storage: Storage, rulebook: Rulebook, company: Company, games: Games}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#question = new Question({ engine: parts.engine, preferences: parts.storage.preferences });
  }

  /** With what another tab has written. */
  catchUp() {
    if (this.#pad) attempt(this.#pad.catchUp());
  }

  /** The one in use, or else a new one. */
  scorePad() {
    const { current } = this.#parts.storage.pads;
    if (current) this.openPad(current[0]);
    else this.#allPads();
  }

  #allPads() {
    this.#parts.dialogs.open(padsDialog({ ...this.#parts, open: (key) => this.openPad(key) }));
  }

  /** @param {string} key */
  openPad(key) {
    const { engine, dialogs, storage } = this.#parts;
    const kept = storage.pads.read(key);
    if (!kept) return this.#allPads();
    const pad = new OpenPad([key, kept], { engine, pads: storage.pads });
    this.#pad = pad;
    /** @type {Dialog} */
    const sheet = sheetDialog(pad, {
      engine,
      dialogs,
      type: (seen, draft, at) =>
        dialogs.open(entryDialog(seen, draft, at, { pad, engine, dialogs, back: sheet })),
      showAll: () => this.#allPads(),
    });
    dialogs.open(sheet);
  }

  /** @returns {Dialog} */
  #questionDialog() {
    const { keptRules } = this.#parts.storage;
    const dialog = questionDialog(this.#question, {
      ...this.#parts,
      keptRules,
      advise: () => this.#advise(dialog),
    });
    return dialog;
  }

  adviser() {
    this.#parts.dialogs.open(this.#questionDialog());
  }

  /** @param {Dialog} back @param {() => Promise<unknown>} [read] */
  #advise(back, read) {
    const { engine, dialogs } = this.#parts;
    dialogs.open(
      adviceDialog(this.#question, { engine, dialogs, back, read, play: (asked) => this.#play(asked) }),
    );
  }

  /** @param {Asked} asked */
  async #play(asked) {
    const { engine, dialogs, games, company, rulebook } = this.#parts;
    const save = await dialogs.guard(
      engine.ask("deal_around", { asked, called: company.ownName(rulebook.seats) }),
    );
    if (save) await games.sit("open", () => ({ save }));
  }

  /** @param {string} link @returns {boolean} whether it was to a pad or a question */
  follow(link) {
    const { engine } = this.#parts;
    const code = linkField(link, "pad");
    if (code !== undefined) this.#receivePad(code);
    else if (linkField(link, "advise") === undefined) return false;
    else {
      const read = async () => this.#question.change(await engine.ask("read_question", { link }));
      this.#advise(this.#questionDialog(), read);
    }
    return true;
  }

  /** @param {string} code */
  #receivePad(code) {
    const { engine, dialogs, storage } = this.#parts;
    /** @type {Dialog} */
    const arriving = {
      title: words.title,
      body: () => (dialogs.message ? nothing : waiting(engine)),
      prepare: async () => {
        const { name, sheet } = await engine.ask("read_pad_link", { code });
        if (dialogs.current !== arriving) return;
        const [{ pads }, link] = [storage, hash(code)];
        const known = pads.broughtBy(link);
        const { key, outcome } = known
          ? { key: known, outcome: "known" }
          : pads.add({ ...keptPad(sheet, name), link });
        this.openPad(key);
        const isAhead = outcome === "known" && pads.read(key)?.pad !== sheet.pad;
        if (isAhead || outcome === "later") dialogs.report(isAhead ? words.ownCopy : words.broughtUp);
      },
    };
    dialogs.open(arriving);
  }
}
