// Written by `python3 -m tools.reference` from pinochle/session. Change it there.

export interface Requests {
  /** What a link, or an element's attributes, put on the menu. */
  rules: { fields: { text: string; name?: string; seed?: string; people?: string }; answer: Offer };
  edit: { fields: { text: string; key?: string; typed?: string | string[] | null }; answer: Editor };
  find_options: { fields: { text: string; query: string }; answer: string[] };
  which_game: { fields: { answers: string[] }; answer: GameQuestion };
  rule_sheet: { fields: { text: string; name?: string }; answer: RuleSheet };
  guide: { fields: { text: string; people: Person[] }; answer: GuideSection[] };
  /** Refuses those who could not sit down to these rules. */
  check_people: { fields: { text: string; people: Person[] }; answer: null };
  link: { fields: { text: string; name?: string; seed?: string; level?: string }; answer: string };
  statistics: { fields: { tallies: GameTally[]; earlier: Record<string, Totals> }; answer: Sums[] };
  /** Replays a game without bringing it to the table. */
  read: { fields: { save: Save }; answer: Saving };
  read_file: { fields: { base64: string }; answer: Saving };
  prefer: { fields: { preferences: Preferences; lineup: Lineup }; answer: null };
  /** With no people given, one sits in the usual seat, and is `called` by that name. */
  start: { fields: { rules: string; people?: Person[] | null; seed?: string; name?: string; competitive?: boolean; called?: string }; answer: null };
  open: { fields: { save: Save; bookmark?: string }; answer: null };
  lesson: { fields: Record<string, never>; answer: null };
  /** The hand under review, from just before this action. */
  practise: { fields: { step: number }; answer: null };
  /** Whether anyone is at the table, and not at the menu. */
  attend: { fields: { present: boolean }; answer: null };
  act: { fields: { revision: number; action: string }; answer: null };
  /** From the meld or the score. The game goes on once every screen has. */
  go_on: { fields: { revision: number }; answer: null };
  reveal: { fields: { revision: number }; answer: null };
  /** Lowers the cover again, as after the wrong person has lifted it. */
  hide: { fields: { revision: number }; answer: null };
  hurry: { fields: { revision: number }; answer: null };
  hint: { fields: { revision: number }; answer: Advice };
  /** The hint, if it is clearly better than this move. */
  check: { fields: { revision: number; action: string }; answer: Advice | null };
  meld: { fields: { revision: number }; answer: MeldInSuit[] };
  /** The meld that would be left without these cards. It is part of choosing, and no aid. */
  preview: { fields: { revision: number; cards: string[] }; answer: MeldLeft[] };
  counter: { fields: { revision: number }; answer: CardCount };
  analyze: { fields: { revision: number; action?: string }; answer: BidAnalysis };
  hands: { fields: { revision: number }; answer: Pile[] };
  /** The viewer's last decision; or, while nobody's cards are showing, anyone's. */
  undo: { fields: { revision: number }; answer: null };
  replay: { fields: { revision: number }; answer: null };
  /** The score pad, which is no aid. */
  pad: { fields: Record<string, never>; answer: Pad };
  /** Begins on the hand of this number on the score pad, for the person in this seat. */
  review: { fields: { number: number; seat: string }; answer: ReviewStep[] };
  findings: { fields: Record<string, never>; answer: Findings };
  why: { fields: { step: number }; answer: string };
  /** To be opened, as it stands after these moves. */
  daily: { fields: { hand: DailyHand; moves: string; called: string; counts: boolean }; answer: Save };
  daily_sheet: { fields: { deck: "single" | "double"; marks: (Mark | null)[] }; answer: DailySheet };
  write_challenge: { fields: { number: number; seat: string; called: string }; answer: string };
  read_challenge: { fields: { code: string; called: string }; answer: ChallengeOffer };
  compare: { fields: { code: string; save: Save }; answer: Comparison | null };
  appraise: { fields: { save: Save; deal: number }; answer: null };
  appraisal: { fields: Record<string, never>; answer: Appraised };
  progress: { fields: { hands: MarkedHand[]; form?: string }; answer: Progress };
  review_saved: { fields: { save: Save; number: number }; answer: ReviewStep[] };
  pad_teams: { fields: { rules: string }; answer: PadTeams };
  new_pad: { fields: { rules: string; teams: string[] }; answer: PadSheet };
  read_pad: { fields: { pad: string }; answer: PadSheet };
  /** `at` is the index of the hand that it corrects, if any. */
  pad_form: { fields: { pad: string; draft: PadDraft; at: number | null }; answer: PadForm };
  add_up: { fields: { points: number[]; style: string }; answer: string };
  /** In place of the hand at this index, or as the next. Any doubts have been put to the person. */
  write_hand: { fields: { pad: string; draft: PadDraft; at: number | null }; answer: PadSheet };
  remove_hand: { fields: { pad: string; at: number }; answer: PadSheet };
  pass_the_deal: { fields: { pad: string }; answer: PadSheet };
  rename_teams: { fields: { pad: string; teams: string[] }; answer: PadSheet };
  pad_csv: { fields: { pad: string }; answer: string };
  pad_link: { fields: { pad: string; name: string }; answer: string };
  read_pad_link: { fields: { code: string }; answer: SharedPad };
  /** Two hands, where the text could mean either. */
  read_hand: { fields: { rules: string; text: string }; answer: string[][] };
  question_form: { fields: { asked: Asked }; answer: AskedForm };
  read_question: { fields: { link: string }; answer: Asked };
  counsel: { fields: { asked: Asked }; answer: ShownCounsel };
  chance_of: { fields: { asked: Asked; bid: number }; answer: BidAnalysis };
  what_to_pass: { fields: { asked: Asked; trump: string }; answer: ShownPass };
  /** To be opened: one hand, as practice. */
  deal_around: { fields: { asked: Asked; called: string }; answer: Save };
  table_guide: { fields: Record<string, never>; answer: GuideSection[] };
  say: { fields: { saying: "hello" | "nice" | "thanks" | "oops" | "moment" | "patience" | "game" | "again" }; answer: null };
  /** Answers the question of this number. Whoever asked it may say no too. */
  consent: { fields: { number: number; agrees: boolean }; answer: null };
  /** The host may have a computer play for anyone. A guest may only take their seat back. */
  stand_in: { fields: { seat: string; wanted: boolean }; answer: null };
  /** `people` are at this device. One whose seat is "" gets the next that is free. */
  open_table: { fields: { rules: string; people: Person[]; name: string; seed: string; competitive: boolean }; answer: null };
  reopen_table: { fields: { table: KeptTable; save: Save | null }; answer: null };
  close_table: { fields: Record<string, never>; answer: null };
  presence: { fields: { device: string; present: boolean }; answer: null };
  /** A guest's request, once its key has shown whose it is. */
  from_guest: { fields: { device: string; text: string }; answer: AnswerMessage | RefusalMessage };
  admit: { fields: { device: string; seats: string[] }; answer: null };
  /** A device that asks for a seat, or the one that has this seat. */
  turn_away: { fields: { device?: string; seat?: string }; answer: null };
  swap_seats: { fields: { one: string; other: string }; answer: null };
  allow_aids: { fields: { allowed: boolean }; answer: null };
  deal: { fields: Record<string, never>; answer: null };
  /** Back to arranging the seats, whether the game is over or not. */
  end_game: { fields: Record<string, never>; answer: null };
  greet: { fields: { preferences: Preferences }; answer: null };
  /** Asks for a seat for each of these people. */
  join: { fields: { names: string[] }; answer: null };
  /** No longer asks for a seat. */
  withdraw: { fields: Record<string, never>; answer: null };
}

export type Message = AnswerMessage | RefusalMessage | StateMessage | SaveMessage | TableMessage | RoomMessage | SightMessage;

export interface AnswerMessage {
  type: "answer";
  value: any;
}

/** Nothing has changed. */
export interface RefusalMessage {
  type: "refusal";
  why: string;
}

export interface StateMessage {
  type: "state";
  state: State;
}

/** `seat` is the one whose cards are showing, if any is. `cover` is who may lift the cover. */
export interface State {
  news: string;
  since: Happening[];
  prompt: Prompt;
  hand: HeldCard[];
  seats: ShownSeat[];
  kitty: ShownKitty | null;
  stock: ShownStock | null;
  trick: ShownTrick | null;
  lastTrick: ShownTrick | null;
  melds: SeatMeld[];
  meldPoints: MeldInSuit[];
  summary: Summary | null;
  teaching: string;
  revision: number;
  about: About;
  seat: string;
  cover: ShownPerson | null;
  waiting: "you" | "others" | "continue" | "reveal" | "nobody";
  pause: "" | "meld" | "score";
  phase: string;
  handNumber: number;
  begun: boolean;
  over: boolean;
  teams: ShownTeam[];
  contract: ShownContract;
  needs: ShownNeed[];
  auction: ShownCall[];
  handsScored: number;
  finish: GameOver | null;
  aids: ("hint" | "undo" | "analyze" | "meld" | "counter" | "hands" | "replay" | "review")[];
  undoWarning: string;
  scores: Record<string, number>;
  winners: string[];
}

export interface Happening {
  text: string;
  cards: string[];
}

export interface Prompt {
  text: string;
  detail: string;
  buttons: Button[];
  bids: Button[];
  selection: CardsWanted | null;
}

export interface Button {
  action: string;
  label: string;
  note?: string;
  brief?: string;
  suit?: string;
  warning?: string;
  primary?: boolean;
}

export interface CardsWanted {
  kind: string;
  size: number;
  verb: string;
}

/** It has an action, or in play the reason that it has none. */
export interface HeldCard {
  card: string;
  key: string;
  action: string;
  why: string;
  mark: "" | "meld" | "new";
}

/** `own` is the seat whose hand is showing. `out` has words for one that sits out. A computer has a
 * court card's `face`. */
export interface ShownSeat {
  seat: string;
  name: string;
  face: string;
  own: boolean;
  partner: boolean;
  computer: boolean;
  cards: number;
  tabled: string[];
  out: string;
  dealer: boolean;
  declarer: boolean;
  turn: boolean;
  call: ShownCall | null;
}

export interface ShownCall {
  seat: string;
  name: string;
  call: string;
  passed: boolean;
  shows: string;
}

/** A card that is face down is "". */
export interface ShownKitty {
  cards: string[];
  name: string;
  caption: string;
}

export interface ShownStock {
  cards: number;
  turned: string;
}

/** It has a winner once it is whole. `winning` has the best card so far. */
export interface ShownTrick {
  number: number;
  plays: ShownPlay[];
  winning: string;
  winner: string;
  caption: string;
}

export interface ShownPlay {
  seat: string;
  name: string;
  card: string;
}

export interface SeatMeld {
  seat: string;
  total: string;
  cards: string[];
  parts: MeldPart[];
  note: string;
  big: boolean;
}

export interface MeldPart {
  name: string;
  suit: string;
  points: string;
  cards: string[];
}

export interface MeldInSuit {
  suit: string;
  total: string;
  parts: MeldPart[];
}

export interface Summary {
  title: string;
  columns: string[];
  rows: SumRow[];
  notes: SideNote[];
  claimed: string[];
  stamp: string;
  set: boolean;
}

export interface SumRow {
  kind: "part" | "sum" | "gain" | "total";
  label: string;
  cells: string[];
  struck?: number[];
}

export interface SideNote {
  side: string;
  text: string;
}

export interface About {
  rules: string;
  preset: string;
  name: string;
  kind: "game" | "daily" | "lesson" | "copy" | "challenge";
  people: ShownPerson[];
  competitive: boolean;
  practice: boolean;
  oneHand: boolean;
  daily: DailyHand | null;
  unit: string;
  fingerprint: string;
}

/** `called` is their name, or else their seat's. They are `here` if at this screen. */
export interface ShownPerson {
  seat: string;
  name: string;
  called: string;
  here: boolean;
}

export interface DailyHand {
  day: string;
  deck: "single" | "double";
  number: number;
}

/** It has `won` so many tricks, worth `tricks`, which is "" where they go uncounted. */
export interface ShownTeam {
  name: string;
  seats: string[];
  score: string;
  won: number;
  tricks: string;
}

export interface ShownContract {
  bid: string;
  trump: string;
  suit: string;
  progress: string;
}

/** `meld` and `tricks` are shares of what the side is playing for. */
export interface ShownNeed {
  seats: string[];
  text: string;
  detail: string;
  meld: number;
  tricks: number;
}

/** `won` if anyone at this screen has. */
export interface GameOver {
  won: boolean;
  title: string;
  why: string;
  seed: string;
}

/** For the host's own storage, and never for another screen: it has every card. */
export interface SaveMessage {
  type: "save";
  saving: Saving;
}

/** `tallies` come only when they may have changed, and `daily` only for the try that counts. */
export interface Saving {
  save: Save;
  preset: string;
  scores: TeamScore[];
  begun: boolean;
  over: boolean;
  tallies: GameTally[];
  bookmark: string;
  daily: DailyTry | null;
}

export interface Save {
  name: string;
  kind: "game" | "daily" | "lesson" | "copy" | "challenge";
  people: SavedPerson[];
  competitive: boolean;
  practice: boolean;
  level: string;
  challenge?: string;
  record: string;
  pause: string;
}

/** One who plays `elsewhere`, at another device, is left out of this one's statistics. */
export interface SavedPerson {
  seat: string;
  name: string;
  aided: boolean;
  elsewhere?: boolean;
}

export interface TeamScore {
  seats: string[];
  score: string;
}

/** A part for each hand, and "end". Each begins with the number of its deal. */
export interface GameTally {
  form: string;
  level?: string;
  aided?: boolean;
  style?: string;
  name?: string;
  seat?: string;
  parts: Record<string, number[]>;
  origins?: string[];
}

export interface DailyTry {
  hand: DailyHand;
  moves: string;
}

/** For the host's own storage. */
export interface TableMessage {
  type: "table";
  table: KeptTable;
}

/** A table for several devices. Its game is saved as any other is: `game` is the fingerprint of its
 * seed, and `position` of the save that `moved` and `ready` belong to. */
export interface KeptTable {
  rules: string;
  name: string;
  seed: string;
  competitive: boolean;
  places: Place[];
  game: string;
  position: string;
  revision: number;
  moved: number;
  ready: string[];
  standIns: string[];
}

/** `device` is a guest's, or "" for the host's own. */
export interface Place {
  seat: string;
  name: string;
  device: string;
}

export interface RoomMessage {
  type: "room";
  room: Room;
}

/** Only those who are seated are told the `members`, and only the host the `knocks`. `knownDeals` says
 * that the game's seed was chosen, so that its cards can be known. */
export interface Room {
  welcome: "looking" | "asking" | "seated" | "declined" | "moved";
  host: string;
  name: string;
  rules: RulesSummary;
  aids: boolean;
  knownDeals: boolean;
  playing: boolean;
  members: Member[];
  knocks: Knock[];
  question: Question | null;
  remark: Remark | null;
}

/** `seats` go clockwise, from the one where a person usually sits. */
export interface RulesSummary {
  text: string;
  preset: string;
  title: string;
  differences: Difference[];
  seats: FormSeat[];
}

export interface Difference {
  key: string;
  label: string;
  sentence: string;
  usual: string;
  idle: string;
}

export interface FormSeat {
  seat: string;
  name: string;
  partners: string[];
}

/** A seat. `place` names it, `called` whoever has it, and `partner` theirs. */
export interface Member {
  seat: string;
  place: string;
  called: string;
  face: string;
  partner: string;
  role: "host" | "guest" | "computer";
  here: boolean;
  present: boolean;
  standIn: boolean;
  awaited: boolean;
}

/** It is `doubtful` if it is unclear who is asking, since a wrong answer would show a hand. */
export interface Knock {
  device: string;
  text: string;
  doubtful: boolean;
  openings: Opening[];
}

/** A way to let a device in: a seat for each of its people. */
export interface Opening {
  seats: string[];
  label: string;
}

/** Whether to go back. It is `open` until this screen has agreed. */
export interface Question {
  number: number;
  text: string;
  open: boolean;
}

export interface Remark {
  number: number;
  text: string;
}

/** To be sent on to a guest's device. */
export interface SightMessage {
  type: "sight";
  device: string;
  sight: Sight;
}

/** All that a guest is sent unasked. Until it has `greeted`, the host lacks its preferences. `finished`
 * is a game that is over, for it to keep. */
export interface Sight {
  greeted: boolean;
  room: Room;
  state: State | null;
  finished: Saving | null;
}

/** `fields` are the link's name, seed, people and settings, where it has them. */
export interface Offer {
  text: string;
  preset: string;
  title: string;
  differences: Difference[];
  seats: FormSeat[];
  fields: Record<string, string>;
  problems: string[];
}

export interface Editor {
  text: string;
  preset: string;
  title: string;
  differences: Difference[];
  seats: FormSeat[];
  groups: EditorGroup[];
  note: string;
}

export interface EditorGroup {
  name: string;
  isTable: boolean;
  options: EditorField[];
}

/** `usual` is the preset's value, if this differs from it. */
export interface EditorField {
  key: string;
  label: string;
  help: string;
  example: string;
  usual: string;
  idle: string;
  value?: string;
  choices?: [string, string][];
  span?: string;
  cells?: string[];
  headings?: string[];
}

/** `rules` are what the answers so far come to. There is no `text` once all are given. */
export interface GameQuestion {
  progress: string;
  text: string;
  help: string;
  answers: GameAnswer[];
  rules: RulesSummary;
}

export interface GameAnswer {
  answer: string;
  label: string;
  isUsual: boolean;
}

export interface RuleSheet {
  title: string;
  subtitle: string;
  headings: string[];
  melds: SheetMeld[];
  sections: SheetSection[];
  link: string;
}

export interface SheetMeld {
  name: string;
  help: string;
  points: string[];
}

export interface SheetSection {
  title: string;
  sentences: string[];
}

export interface Person {
  seat: string;
  name: string;
}

export interface GuideSection {
  title: string;
  paragraphs: string[];
  melds: GuideMeld[];
}

export interface GuideMeld {
  name: string;
  help: string;
  cards: string[];
  points: string;
  multiples: string;
}

/** One game's, as the first release stored them. */
export interface Totals {
  form: string;
  level?: string;
  aided?: boolean;
  style?: string;
  name?: string;
  seat?: string;
  counts: Record<string, number>;
}

export interface Sums {
  title: string;
  columns: string[];
  rows: SumRow[];
}

export interface Preferences {
  style: "" | "modern" | "classic";
  speed: "slow" | "normal" | "fast" | "instant";
  names: "courts" | "compass";
  suitOrder: "SHCD" | "SHDC" | "SDCH" | "CDHS" | "trump";
  rankOrder: "high" | "low";
  alternate: boolean;
  meldPoints: "tap" | "shown" | "hidden";
  countTricks: boolean;
  playForced: boolean;
}

/** How the computers think. `seats` and `coach` count only at the custom level. */
export interface Lineup {
  level: number | "custom";
  aggressiveness: number;
  passing: string;
  leadback: boolean;
  seats: Record<string, Mind>;
  coach: Mind;
}

/** The levels at which one player bids and plays. */
export interface Mind {
  bid: number;
  play: number;
  aggressiveness: number;
}

export interface Advice {
  action: string;
  cards: string[];
  reason: string;
  estimates: Record<string, string>;
}

export interface MeldLeft {
  suit: string;
  points: string;
  less: boolean;
}

export interface CardCount {
  ranks: string[];
  suits: SuitCount[];
  seats: KnownCards[];
}

export interface SuitCount {
  suit: string;
  out: number[];
  played: number[];
}

export interface KnownCards {
  name: string;
  cards: string[];
  note: string;
}

export interface BidAnalysis {
  bid: number;
  bids: [number, string][];
  text: string;
  axis: [number, string][];
  curves: Curve[];
}

export interface Curve {
  suit: string;
  chance: string;
  chances: number[];
}

export interface Pile {
  name: string;
  cards: string[];
}

export interface Pad {
  goal: string;
  lines: PadLine[];
}

export interface PadLine {
  bid: string;
  trump: string;
  set: boolean;
  gains: string[];
  totals: string[];
}

export interface ReviewStep {
  news: string;
  trump: string;
  hands: Pile[];
  trick: string[];
}

/** Ask again until `done` is 1. */
export interface Findings {
  done: number;
  verdict: string;
  slips: ShownSlip[];
}

/** `trick` is 0, unless the move was a card played. */
export interface ShownSlip {
  step: number;
  trick: number;
  move: string;
  cost: string;
  better: string;
}

/** `hand` is its number on the score pad. `own` and `par` are margins, and the last three are what
 * mistakes cost, all in classic points or in chips. */
export interface Mark {
  hand: number;
  own: number;
  par: number;
  contract: "" | "made" | "set";
  bidding: number;
  passing: number;
  play: number;
}

/** There is a `total`, and a line to be `shared`, once every hand has its mark. */
export interface DailySheet {
  lines: (DailyLine | null)[];
  total: string;
  shared: string;
}

export interface DailyLine {
  verdict: string;
  detail: string;
  lead: number;
}

export interface ChallengeOffer {
  text: string;
  terms: string;
  rules: RulesSummary;
  save: Save;
}

export interface Comparison {
  title: string;
  columns: string[];
  rows: SumRow[];
  parting: Parting | null;
}

export interface Parting {
  text: string;
  moves: string[];
  piles: Pile[];
}

/** Ask again until `done` is 1. A hand that was thrown in, or sat out, has no mark. */
export interface Appraised {
  done: number;
  form: string;
  rules: string;
  mark: Mark | null;
}

export interface MarkedHand {
  form: string;
  rules: string;
  mark: Mark;
}

export interface Progress {
  forms: [string, string][];
  form: string;
  plots: Plot[];
}

export interface Plot {
  title: string;
  summary: string;
  scale: string;
  bars: Bar[];
  areCosts: boolean;
  looks: WorthALook[];
}

export interface Bar {
  value: number;
  text: string;
}

/** `at` is the hand's place among those that were given. */
export interface WorthALook {
  at: number;
  text: string;
}

/** How many the rules allow and usually have, and what each is called until it is named. `unnamed` has
 * those names for any rules. */
export interface PadTeams {
  counts: number[];
  usual: number;
  arePairs: boolean;
  names: Record<string, string[]>;
  unnamed: string[];
}

/** `pad` is the whole of it, as `ScorePad.to_json` writes it. */
export interface PadSheet {
  pad: string;
  preset: string;
  teams: string[];
  scores: string[];
  goal: string;
  dealer: string;
  winner: string;
  why: string;
  hasBidding: boolean;
  hands: SheetHand[];
  blank: PadDraft;
  melds: NamedMeld[];
}

export interface SheetHand {
  bid: string;
  trump: string;
  set: boolean;
  gains: string[];
  totals: string[];
  counts: boolean;
  summary: Summary;
  draft: PadDraft;
}

/** A hand as far as it has been typed, in `style`. `figures` are by cell: "bid", "meld 0", "tricks 1".
 * The `exact` cells were on the pad already, and lack no nought. `marks` are those of a `PadForm` that
 * are on. */
export interface PadDraft {
  style: string;
  bidder: number | null;
  trump: string;
  figures: Record<string, string>;
  exact: string[];
  marks: string[];
}

export interface NamedMeld {
  name: string;
  points: number;
  shown: string;
  isRare: boolean;
}

/** `cells` are those that count, in the order of typing. `filled` has the figures that follow from what
 * was typed, and no digit but 0 can follow in a `full` cell. With nothing `missing`, it can be
 * written. Only one of the marks in `rivals` can be on. */
export interface PadForm {
  cells: string[];
  filled: Record<string, string>;
  full: string[];
  marks: [string, string][];
  rivals: string[];
  hasPoint: boolean;
  missing: string;
  status: string;
  doubts: string[];
}

export interface SharedPad {
  name: string;
  sheet: PadSheet;
}

/** A question for the adviser. `calls` are the auction so far, with 0 for a pass, and `scores` are
 * typed in the viewer's style. An empty `dealer` or `trump` is left to the adviser. */
export interface Asked {
  rules: string;
  cards: string[];
  dealer: string;
  calls: number[];
  scores: string[];
  trump: string;
}

/** With no `problem`, advice can be had. */
export interface AskedForm {
  ranks: string[];
  copies: number;
  hand: string[];
  count: string;
  problem: string;
  dealer: string;
  dealers: [string, string][];
  calls: CallRow[];
  sides: string[];
}

/** The asker's own turn has the `amount` -1 until they have bid. */
export interface CallRow {
  who: string;
  amount: number;
  options: [number, string][];
}

/** `given` and `link` are the question. `namesTrump` if the asker may say which suit it is. */
export interface ShownCounsel {
  given: string;
  verdict: string;
  reason: string;
  trump: string;
  namesTrump: boolean;
  meld: MeldInSuit[];
  analysis: BidAnalysis | null;
  spare: Pile | null;
  passes: boolean;
  link: string;
}

export interface ShownPass {
  name: string;
  cards: string[];
  reason: string;
}
