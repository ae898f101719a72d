// What the session sends (pinochle/session/). All points are already text in the chosen style.
export interface State {
  position: string;
  save: Save;
  rules: string;
  begun: boolean;
  /** The game is over, or a practice copy's one hand. */
  over: boolean;
  unit: "points" | "chips";
  title: string;
  phase: string;
  handNumber: number;
  waiting: "you" | "computer" | "continue" | "nobody";
  pause: "" | "meld" | "score";
  news: string;
  prompt: Prompt;
  hand: HandCard[];
  seats: Seat[];
  teams: Team[];
  trump: string;
  facts: { label: string; value: string; suit?: string }[];
  kitty: string[];
  kittyName: string;
  stock: { cards: number; turned: string } | null;
  trick: Play[];
  trickNumber: number;
  trickWinner: string;
  lastTrick: { plays: Play[]; winner: string } | null;
  auction: { seat: string; name: string; call: string; shows: string }[];
  melds: SeatMeld[];
  summary: Summary | null;
  pad: { goal: string; lines: PadLine[] };
  finish: { won: boolean; title: string; why: string; seed: string } | null;
  /** Those that can be used now. */
  aids: string[];
  meldPoints: MeldInSuit[];
  teaching: string;
  fingerprint: string;
  /** The game so far, for the statistics. It comes only when it may have changed. */
  tally: Tally | null;
  scores: Record<string, number>;
  winners: string[];
}

export interface Tally {
  form: string;
  level: string;
  aided: boolean;
  style: string;
  /** One for each hand, and "end". Each begins with the number of its deal. */
  parts: Record<string, number[]>;
}

export interface Save {
  record: string;
  pause: string;
  name: string;
  competitive: boolean;
  aided: boolean;
  lesson: boolean;
  copy: boolean;
  practice: boolean;
}

export interface Prompt {
  text: string;
  buttons: Button[];
  bids: Button[];
  selection: { kind: string; size: number; verb: string } | null;
}

export interface Button {
  action: string;
  label: string;
  note?: string;
  suit?: string;
  warning?: string;
  primary?: boolean;
}

export interface HandCard {
  card: string;
  key: string;
  action: string;
  why: string;
  mark: string;
}

export interface Seat {
  seat: string;
  name: string;
  partner: boolean;
  cards: number;
  tabled: string[];
  /** Words for a seat that sits out. */
  out: string;
  dealer: boolean;
  declarer: boolean;
  turn: boolean;
  call: string;
  shows: string;
}

export interface Team {
  name: string;
  seats: string[];
  score: string;
  meld: string;
  tricks: string;
}

export interface Play {
  seat: string;
  name: string;
  card: string;
}

export interface MeldPart {
  name: string;
  suit: string;
  points: string;
  cards: string[];
}

export interface SeatMeld {
  seat: string;
  name: string;
  total: string;
  cards: string[];
  parts: MeldPart[];
  note: string;
}

export interface Summary {
  title: string;
  columns: string[];
  rows: { label: string; cells: string[] }[];
  notes: { side: string; text: string }[];
}

export interface PadLine {
  bid: string;
  trump: string;
  set: boolean;
  gains: string[];
  totals: string[];
}

export interface MeldLeft {
  suit: string;
  points: string;
  less: boolean;
}

export interface RulesSummary {
  text: string;
  preset: string;
  title: string;
  differences: { label: string; value: string; usual: string; idle: string }[];
}

export interface Editor extends RulesSummary {
  groups: { name: string; options: EditorField[] }[];
  note: string;
}

export interface EditorField {
  key: string;
  label: string;
  help: string;
  /** The preset's value, if this differs from it. */
  usual: string;
  idle: string;
  value?: string;
  choices?: [string, string][];
  span?: string;
  cells?: string[];
}

export interface GuideSection {
  title: string;
  paragraphs: string[];
  melds: { name: string; help: string; cards: string[]; points: string; multiples: string }[];
}

export interface Hint {
  action: string;
  cards: string[];
  reason: string;
  estimates: Record<string, string>;
}

export interface MeldInSuit {
  suit: string;
  total: string;
  parts: MeldPart[];
}

export interface Counter {
  ranks: string[];
  suits: { suit: string; out: number[]; played: number[] }[];
  seats: { name: string; cards: string[]; note: string }[];
}

export interface BidAnalysis {
  bid: number;
  bids: [number, string][];
  text: string;
  axis: [number, string][];
  curves: { suit: string; chance: string; chances: number[] }[];
}

export interface FaceUp {
  name: string;
  cards: string[];
}

export interface ReviewStep {
  news: string;
  trump: string;
  hands: FaceUp[];
  trick: { seat: string; card: string }[];
}

export interface Findings {
  done: number;
  verdict: string;
  slips: { step: number; move: string; cost: string; better: string }[];
}
