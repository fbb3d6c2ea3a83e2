/** A script as text, for a place that can load no file. `build/embedded.ts` makes them. */
declare const source: string;
export default source;
