// One score pad, while it is being looked at. Every change is saved as it is made.
import { keepStorage } from "../browser/device.js";
import { observed } from "../browser/reactive.js";
import { keptPad } from "../storage/pads.js";
import { pads as words } from "../words/english.js";
import { presetTitle } from "../words/say.js";

/** @import { PadDraft, PadSheet } from "../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { KeptPad, Pads } from "../storage/pads.js" */

export class OpenPad {
  /** @type {PadSheet | null} */
  sheet = null;
  #key;
  #last;
  #parts;

  /** @param {[string, KeptPad]} listed @param {{engine: Engine, pads: Pads}} parts */
  constructor([key, kept], parts) {
    this.#key = key;
    this.#last = kept;
    this.#parts = parts;
    observed(this);
  }

  /** As it is stored now, since another tab may have written on it. */
  get kept() {
    this.#last = this.#parts.pads.read(this.#key) ?? this.#last;
    return this.#last;
  }

  get title() {
    return this.kept.name || presetTitle(this.kept.preset);
  }

  /** @param {Partial<KeptPad>} change */
  #keep(change) {
    this.#parts.pads.write({ ...this.kept, ...change, when: Date.now() }, this.#key);
  }

  /** @param {PadSheet} sheet @param {Partial<KeptPad>} [more] */
  #take(sheet, more) {
    this.#keep({ ...keptPad(sheet, this.kept.name), ...more });
    this.sheet = sheet;
  }

  async read() {
    const sheet = await this.#parts.engine.ask("read_pad", { pad: this.kept.pad });
    if (sheet.winner) this.sheet = sheet;
    else this.#take(sheet); // which makes it the one in use
  }

  /** With what another tab has written. */
  async catchUp() {
    const [{ engine }, { pad }] = [this.#parts, this.kept];
    if (this.sheet && this.sheet.pad !== pad) this.sheet = await engine.ask("read_pad", { pad });
  }

  /** The next hand, as far as it has been typed. @param {PadDraft | undefined} draft */
  keepDraft(draft) {
    this.#keep({ draft });
  }

  /** @param {PadDraft} draft @param {number | null} at */
  form(draft, at) {
    return this.#parts.engine.ask("pad_form", { pad: this.kept.pad, draft, at });
  }

  /** @param {PadDraft} draft @param {number | null} at the hand that it corrects */
  async write(draft, at) {
    const sheet = await this.#parts.engine.ask("write_hand", { pad: this.kept.pad, draft, at });
    this.#take(sheet, at === null ? { draft: undefined } : {});
    keepStorage();
  }

  /** @param {number} at */
  async remove(at) {
    this.#take(await this.#parts.engine.ask("remove_hand", { pad: this.kept.pad, at }));
  }

  async passTheDeal() {
    this.#take(await this.#parts.engine.ask("pass_the_deal", { pad: this.kept.pad }));
  }

  /** @param {string[]} teams */
  async rename(teams) {
    this.#take(await this.#parts.engine.ask("rename_teams", { pad: this.kept.pad, teams }));
  }

  csv() {
    return this.#parts.engine.ask("pad_csv", { pad: this.kept.pad });
  }

  linkCode() {
    return this.#parts.engine.ask("pad_link", { pad: this.kept.pad, name: this.kept.name });
  }
}

/** Makes a change and goes back to the sheet. If another tab has written since the person last saw it, the
 * change might fall on another hand or score one twice, so it is not made.
 * @param {OpenPad} pad @param {PadSheet} seen @param {() => Promise<void>} change
 * @param {Dialogs} dialogs @param {Dialog | null} back */
export async function changeThenShow(pad, seen, change, dialogs, back) {
  const isStale = pad.kept.pad !== seen.pad;
  if (isStale || (await dialogs.guard(change().then(() => true)))) dialogs.open(back);
  if (isStale) dialogs.complain(words.changedElsewhere);
}
