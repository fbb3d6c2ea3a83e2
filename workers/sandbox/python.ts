import type * as Pyodide from 'pyodide';
import { messageOf } from '../contracts/failure.ts';
import { PROGRAM_LIMITS, type Ending, type Program } from '../contracts/sandbox.ts';
import { Desk } from './desk.ts';
import { packFile, scriptUrl, type Pack } from './pack.ts';

const FOLDER = '/workspace';
const PAGE_BYTES = 65_536;
const NO_SPACE = 51;

/** Gives a function that runs a program, and returns its error or ''. */
const PRELUDE = `
import json, os, sys, traceback
from pyodide.code import eval_code_async

async def run(code: str, reading) -> str:
    def read(name: str):
        text = reading(name)
        if text is None:
            raise FileNotFoundError(f"No file {name}. Files: {', '.join(os.listdir())}")
        return json.loads(text)

    try:
        names = {"__name__": "__main__", "read_table": read, "read_text": read}
        value = await eval_code_async(code, names, filename="program.py")
        if value is not None:
            print(value)
    except SystemExit as leaving:
        return f"The program exited with {leaving.code}." if leaving.code else ""
    except MemoryError:
        return "MemoryError"
    except ModuleNotFoundError as error:
        return f"There is no module {error.name}: only Python's standard library exists."
    except BaseException as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == "program.py"]
        return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})." if lines else ".")
    finally:
        sys.stdout.flush()
    return ""

run
`;

type Run = (code: string, reading: (name: string) => string | undefined) => Promise<string>;

interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number; mtime: Date };
  utime(path: string, read: number, changed: number): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  write: (...values: unknown[]) => number;
  ErrnoError: new (number: number) => Error;
}

/** Python then gets a `MemoryError`. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > PROGRAM_LIMITS.memoryBytes) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

/** Files lie outside WebAssembly's memory, so they have a limit of their own. */
function limitWriting(fs: FileSystem): void {
  const { write } = fs;
  let bytes = 0;
  fs.write = (...values) => {
    const isToFile = fs.isFile((values[0] as { node: { mode: number } }).node.mode);
    if (isToFile && (bytes += Number(values[3])) > PROGRAM_LIMITS.memoryBytes)
      throw new fs.ErrnoError(NO_SPACE);
    return write(...values);
  };
}

/** The files that it was given bear the time 0. */
function* changedFiles(fs: FileSystem, folder = ''): Generator<[string, Blob]> {
  for (const name of fs.readdir(`${FOLDER}/${folder}`)) {
    if (/^(\.\.?|__pycache__)$/.test(name)) continue;
    const path = `${FOLDER}/${folder}${name}`;
    const { mode, mtime } = fs.lstat(path);
    if (fs.isDir(mode)) yield* changedFiles(fs, `${folder}${name}/`);
    else if (fs.isFile(mode) && mtime.getTime() > 0)
      yield [folder + name, new Blob([fs.readFile(path)])];
  }
}

async function load(pack: Pack): Promise<Pyodide.PyodideAPI> {
  // Pyodide refuses a classic worker, the only kind that a frame with no origin can start.
  self.importScripts = () => {
    throw new Error('No script can be loaded.');
  };
  const closed = fetch;
  self.fetch = (url) => {
    const name = new Request(url).url.split('/').at(-1) ?? '';
    const headers = { 'Content-Type': 'application/wasm' };
    return Promise.resolve(new Response(packFile(pack, name), { headers }));
  };
  const module = (name: string): Promise<unknown> => import(scriptUrl(packFile(pack, name)));
  const { loadPyodide } = (await module('pyodide.mjs')) as typeof Pyodide;
  const runtime = (await module('pyodide.asm.mjs')) as {
    default: Pyodide.PyodideConfig['createPyodideModule'];
  };
  const pyodide = await loadPyodide({
    indexURL: 'https://pack.invalid/',
    createPyodideModule: runtime.default,
  });
  self.fetch = closed;
  return pyodide;
}

export async function python(pack: Pack): Promise<(program: Program) => Promise<Ending>> {
  limitMemory();
  const pyodide = await load(pack);
  const fs = pyodide.FS as unknown as FileSystem;
  const run = pyodide.runPython(PRELUDE) as Run;
  return async (program) => {
    const desk = new Desk(program);
    fs.mkdirTree(FOLDER);
    fs.chdir(FOLDER);
    for (const [name, blob] of program.files) {
      const path = `${FOLDER}/${name}`;
      fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      fs.writeFile(path, new Uint8Array(await blob.arrayBuffer()));
      fs.utime(path, 0, 0);
    }
    limitWriting(fs);
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array) => {
      desk.print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    };
    pyodide.setStdout({ write });
    pyodide.setStderr({ write });
    const error = await run(program.code, (name) => desk.textIn('readings', name)).catch(messageOf);
    if (error) return desk.failed(error);
    for (const [name, blob] of changedFiles(fs)) desk.written.set(name, blob);
    return desk.ended();
  };
}
