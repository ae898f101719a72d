// built.js is made by the build (tools/app.py), and bundled with the rest.
export const folder: string;
export const version: string;
export const styles: string;
export const presets: {
  name: string;
  family: string;
  title: string;
  summary: Record<string, string>;
  seats: { seat: string; name: string; partners: string[] }[];
}[];
/** The files that the worker needs, with their sizes in bytes. */
export const engineFiles: Record<string, number>;
export const pyodideInfo: object;
export const levels: [number, string][];
export const passingStyles: [string, string][];
export const names: Record<"seats" | "suits" | "ranks" | "indices", Record<string, string>>;
/** By seat, the names that its computer may go by. */
export const courts: Record<string, string[]>;
export const fonts: { family: string; weight: string; path: string }[];
/** Of a person. */
export const longestName: number;
/** By speed, in milliseconds: a card's flight, a computer's pause, and how long a finished trick stays. */
export const paces: Record<string, { flight: number; beat: number; hold: number }>;
export const recordVersion: number;
/** A few moments of a hand. */
export const rehearsal: import("./line/protocol.js").State[];
export const relayScript: string;
/** The site owner's, parted by spaces. */
export const relays: string;
export const sayings: [import("./line/protocol.js").Requests["say"]["fields"]["saying"], string][];
