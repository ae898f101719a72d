// The sounds of cards on a table. Each is bursts of filtered noise, so there is nothing to download.

/** @import { State } from "../line/protocol.js" */
/** Times are in seconds, and `pitch` is the middle of the band that is heard, in Hz.
 * @typedef {{at: number, pitch: number, length: number, loud: number, swell?: number}} Burst */

/** A card's edge, and then its face on the cloth. @param {number} at @returns {Burst[]} */
const snap = (at, loud = 1) => [
  { at, pitch: 3400, length: 0.03, loud: 0.5 * loud },
  { at: at + 0.012, pitch: 420, length: 0.07, loud: 0.9 * loud },
];
/** @param {number} at @param {number} cards @returns {Burst[]} */
const riffle = (at, cards) =>
  Array.from({ length: cards }, (_, card) => ({
    at: at + 0.017 * card,
    pitch: 2200 + 45 * card,
    length: 0.022,
    loud: 0.15 + 0.25 * Math.sin((Math.PI * card) / cards),
  }));
/** Knuckles on the rail. @param {number} at @returns {Burst[]} */
const knock = (at, loud = 1) => [
  { at, pitch: 190, length: 0.11, loud: 4 * loud },
  { at, pitch: 900, length: 0.04, loud: 1.2 * loud },
];

/** @type {Record<"card" | "gather" | "deal" | "meld" | "knock" | "call" | "win", Burst[]>} */
const SOUNDS = {
  card: snap(0),
  gather: [{ at: 0, pitch: 1500, length: 0.3, loud: 0.25, swell: 0.12 }, ...snap(0.26, 0.5)],
  deal: [...riffle(0, 26), ...[0.55, 0.64, 0.73, 0.82].flatMap((at) => snap(at, 0.5))],
  meld: [0, 0.09, 0.2, 0.28].flatMap((at) => snap(at, 0.7)),
  knock: knock(0, 0.35),
  call: [...knock(0), ...knock(0.17)],
  win: [...riffle(0, 30), ...riffle(0.55, 30), ...snap(1.15)],
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** Call during a tap: only then will Safari start sound, or start it again after a call or a lock. */
export function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {State} state that a move has led to @param {State} before */
export function soundOf(state, before) {
  const { finish, pause, handNumber, trick, news, auction } = state;
  if (finish?.won && !pause) sound("win");
  else if (handNumber > before.handNumber) sound("deal");
  else if (pause === "meld") sound("meld");
  else if (auction.length > before.auction.length) sound("knock");
  else if (news && (trick || state.hand.length !== before.hand.length)) sound("card");
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running") return;
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  for (const { at, pitch, length, loud, swell = 0.002 } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 1.1 });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loud, start + swell)
      .exponentialRampToValueAtTime(0.001, start + length);
    source.connect(band).connect(volume).connect(audio.destination);
    source.start(start, Math.random() / 2, length);
  }
}
