import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { PROGRAM_LIMITS, type Ending, type Program } from '../contracts/sandbox.ts';
import { Desk } from './desk.ts';

const PAGE_BYTES = 65_536;
const STACK_BYTES = 200_000;

/** All that a program has beyond the language itself. `host` takes and gives strings. */
const PRELUDE = `{
  const host = globalThis.host;
  delete globalThis.host;
  const shown = (value) => (typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value));
  const log = (...values) => void host('print', values.map(shown).join(' ') + '\\n');
  const listFiles = () => JSON.parse(host('list'));
  const from = (shelf, name) => {
    const text = host(shelf, String(name));
    if (text === undefined) throw new Error('No file ' + name + '. Files: ' + listFiles().join(', '));
    return text;
  };
  const reading = (name) => JSON.parse(from('readings', name));
  Object.assign(globalThis, {
    console: { log, info: log, warn: log, error: log, table: log },
    listFiles,
    readFile: (name) => from('files', name),
    readTable: reading,
    readText: reading,
    writeFile: (name, text) => void host('write', String(name), shown(text)),
  });
}`;

function lend(vm: QuickJSContext, desk: Desk, { files }: Program): void {
  const serve = ([verb, first = '', second = '']: string[]): string | void => {
    if (verb === 'print') return desk.print(first);
    if (verb === 'list')
      return JSON.stringify([...new Set([...files.keys(), ...desk.written.keys()])]);
    if (verb === 'files' || verb === 'readings') return desk.textIn(verb, first);
    if (desk.written.size > PROGRAM_LIMITS.files) throw new Error('Too many files were written.');
    desk.written.set(first, new Blob([second]));
  };
  const host = vm.newFunction('host', (...handles) => {
    const reply = serve(handles.map((handle) => vm.getString(handle)));
    return reply === undefined ? vm.undefined : vm.newString(reply);
  });
  vm.setProp(vm.global, 'host', host);
  vm.unwrapResult(vm.evalCode(PRELUDE));
}

function errorText(vm: QuickJSContext, handle: QuickJSHandle): string {
  const error = vm.dump(handle) as { name?: string; message?: string; stack?: string } | null;
  // With no memory left, QuickJS cannot make the error either.
  if (!error) return 'out of memory';
  if (error.message === undefined) return `Thrown: ${JSON.stringify(error)}`;
  const line = /program\.js:(\d+)/.exec(error.stack ?? '')?.[1];
  return `${error.name}: ${error.message}${line ? ` (line ${line})` : ''}.`;
}

/** No handle is freed: the worker ends with the program. */
export async function javascript(): Promise<(program: Program) => Ending> {
  // QuickJS's own limit does not count the sizes of allocations in WebAssembly.
  const maximum = Math.floor(PROGRAM_LIMITS.memoryBytes / PAGE_BYTES);
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  return (program) => {
    const desk = new Desk(program);
    const runtime = quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    const vm = runtime.newContext();
    lend(vm, desk, program);
    // Flag 128 allows `await` at the top level, and gives a promise of `{ value }`.
    const started = vm.evalCode(program.code, 'program.js', 128);
    if (started.error) return desk.failed(errorText(vm, started.error));
    runtime.executePendingJobs();
    const state = vm.getPromiseState(started.value);
    if (state.type === 'rejected') return desk.failed(errorText(vm, state.error));
    if (state.type === 'pending') return desk.failed('The program waits for what never comes.');
    const last = vm.getPromiseState(vm.getProp(state.value, 'value'));
    if (last.type === 'rejected') return desk.failed(errorText(vm, last.error));
    const value: unknown = last.type === 'fulfilled' ? vm.dump(last.value) : undefined;
    if (value !== undefined) desk.print(typeof value === 'string' ? value : JSON.stringify(value));
    return desk.ended();
  };
}
