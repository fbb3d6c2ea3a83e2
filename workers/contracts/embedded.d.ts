/** A script as text, or WebAssembly as Base64, for a place that can load no file. `build/embedded.ts` makes them. */
declare const source: string;
export default source;
