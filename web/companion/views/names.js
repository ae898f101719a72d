// The names of a score pad's teams.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { observed } from "../../browser/reactive.js";
import { button, typed } from "../../parts/widgets.js";
import { entry, pads as words } from "../../words/english.js";

/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { OpenPad } from "../open-pad.js" */

const LONGEST_NAME = 24; // which heads a column on a phone

/** @param {{names: string[]}} shown @param {string[]} labels @param {string[]} unnamed what each is, if left blank */
export const nameFields = (shown, labels, unnamed) =>
  labels.map((label, at) => {
    const rename = (/** @type {Event} */ event) => {
      shown.names = Object.assign([...shown.names], { [at]: typed(event) });
    };
    return html`<div class="field name">
      <label for="team-${at}">${label}</label>
      <input id="team-${at}" type="text" maxlength=${LONGEST_NAME} placeholder=${unnamed[at]} autocomplete="off"
        autocapitalize="words" .value=${live(shown.names[at] ?? "")} @input=${rename} />
    </div>`;
  });

/** @param {string[]} names @param {string[]} unnamed */
export const namesOr = (names, unnamed) => unnamed.map((name, at) => names[at]?.trim() || name);

/** @param {OpenPad} pad @param {Dialogs} dialogs @returns {Dialog} */
export function renamingDialog(pad, dialogs) {
  const [back, { teams }] = [dialogs.current, pad.kept];
  const shown = observed({ names: teams });
  const save = () => dialogs.guard(pad.rename(namesOr(shown.names, teams)).then(() => dialogs.open(back)));
  return {
    title: words.rename,
    kind: "narrow",
    back,
    body: () => nameFields(shown, teams, teams),
    footer: () => button(entry.save, save, { kind: "primary" }),
  };
}
