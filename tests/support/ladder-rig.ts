/** A rig without the built app: the sandbox's QuickJS, one Pyodide and one Chromium page, each started on first use. */
import { chromium, type Page } from 'playwright-core';
import { loadPyodide } from 'pyodide';
import { afterAll } from 'vitest';
import { probedPage, UNWATCHED } from '../../app/sandbox/probed-page.ts';
import type { Rig } from '../../bench/ladder/scenario.ts';
import { findBrowser } from '../../cli/browser.ts';
import { PROBE_LIMITS, type Ending, type Program } from '../../workers/contracts/sandbox.ts';
import { POLICIES } from '../../workers/contracts/security.ts';
import { javascript } from '../../workers/sandbox/javascript.ts';

/** Each run gets a folder of its own, and leaves no module behind. */
const PYTHON = `
import contextlib, io, json, os, sys, tempfile

def run(order):
    code, files, readings = json.loads(order)
    folder, path, output = tempfile.mkdtemp(), sys.path[:], io.StringIO()
    os.chdir(folder)
    for name, text in files.items():
        with open(name, "w") as file:
            file.write(text)
    read = lambda name: json.loads(readings[name])
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            exec(code, {"__name__": "__main__", "read_table": read, "read_text": read})
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            return json.dumps({"error": repr(error)})
    finally:
        sys.path[:] = path
        sys.path_importer_cache.pop("", None)
        for name in files:
            if name.endswith(".py"):
                sys.modules.pop(name[:-3], None)
    written = {it.name: open(it).read() for it in os.scandir() if it.is_file() and it.name not in files}
    return json.dumps({"output": output.getvalue(), "written": written})

run
`;

const HOST = `<meta http-equiv="Content-Security-Policy" content="${POLICIES.sandbox.join('; ')}">
<body><script>
self.probe = (html) => new Promise((resolve) => {
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  const end = (json) => (frame.remove(), resolve(json));
  Object.assign(frame, { sandbox: '${UNWATCHED}', width: 1100, height: 800, srcdoc: html });
  frame.onload = () => frame.contentWindow.postMessage(0, '*', [port2]);
  port1.onmessage = ({ data }) => end(data ?? 'null');
  setTimeout(end, ${PROBE_LIMITS.seconds * 1000}, 'null');
  document.body.append(frame);
});
</script>`;

const textsOf = async (shelf: Map<string, Blob>) =>
  Object.fromEntries(
    await Promise.all([...shelf].map(async ([name, blob]) => [name, await blob.text()] as const)),
  );

let quickjs: ReturnType<typeof javascript> | undefined;
let python: Promise<(order: string) => string> | undefined;

async function runJavaScript(program: Program): Promise<Ending> {
  const run = await (quickjs ??= javascript());
  const texts = new Map<Blob, string>();
  for (const blob of [...program.files.values(), ...program.readings.values()])
    texts.set(blob, await blob.text());
  // Node cannot read a blob without waiting.
  class FileReaderSync {
    readAsText = (blob: Blob) => texts.get(blob);
  }
  Object.assign(globalThis, { FileReaderSync });
  try {
    return run(program);
  } finally {
    Reflect.deleteProperty(globalThis, 'FileReaderSync');
  }
}

async function runPython({ code, files, readings }: Program): Promise<Ending> {
  python ??= loadPyodide().then((it) => it.runPython(PYTHON) as (order: string) => string);
  const order = JSON.stringify([code, await textsOf(files), await textsOf(readings)]);
  const reply = JSON.parse((await python)(order)) as
    { error: string } | { output: string; written: Record<string, string> };
  if ('error' in reply) return { kind: 'failed', message: reply.error };
  const written = Object.entries(reply.written).map(
    ([name, it]) => [name, new Blob([it])] as const,
  );
  return { kind: 'ended', output: reply.output, written: new Map(written) };
}

async function openHost(): Promise<Page> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('Needs Chromium or Chrome, on the PATH or in LOUPE_BROWSER.');
  // A process for each frame would cost more than all else.
  const args = ['--disable-features=IsolateSandboxedIframes', '--disable-gpu'];
  const page = await (await chromium.launch({ executablePath, args })).newPage();
  await page.setContent(HOST);
  return page;
}

/** Call it at the top of a test file. It has no time limit for programs, so give it no endless one. */
export function testRig(): Rig {
  let host: Promise<Page> | undefined;
  const replies = new Map<string, Promise<string>>();
  afterAll(async () => (await host)?.context().browser()?.close());
  return {
    run: (program) => (program.language === 'python' ? runPython : runJavaScript)(program),
    async probe(html, script) {
      const page = await (host ??= openHost());
      const call = `probe(${JSON.stringify(`<!doctype html>${probedPage(html, script)}`)})`;
      const reply = replies.get(call) ?? page.evaluate<string>(call);
      replies.set(call, reply);
      return JSON.parse(await reply) as unknown;
    },
  };
}
