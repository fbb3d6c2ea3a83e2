/** The plain loop's tools, and its lenient parser. */
import { findJsonCall, withoutThoughts } from '../../../workers/agent/decisions/unwrap.ts';
import { approve, keepFile } from '../../../workers/agent/loop/effects.ts';
import type { Task } from '../../../workers/agent/loop/task.ts';
import { calculate } from '../../../workers/agent/tools/calculate.ts';
import { runCode } from '../../../workers/agent/tools/run-code.ts';
import type { ToolContext } from '../../../workers/agent/tools/tool.ts';
import { writeFile } from '../../../workers/agent/tools/write-file.ts';
import { answerFrom } from '../../../workers/contracts/answer.ts';
import type { ToolResult } from '../../../workers/contracts/events.ts';

const TOOLS = ['list', 'read', 'write', 'run', 'calculate', 'answer'] as const;

export interface PlainCall {
  tool: (typeof TOOLS)[number];
  /** A file's name, a language, a formula or the answer. */
  subject: string;
  /** The file's text, or the program. */
  text: string;
}

const CALL = new RegExp(`(?<![\\w.])(${TOOLS.join('|')})\\(`);
const FENCE = /```(\w*)[ \t]*\n([^]*?)(?:\n?```|$)/;
const QUOTED = /^\s*(?:\w+\s*=\s*)?("""|["'`])([^]*?)(?<!\\)\1\s*(?=[,)]|$)[,)]?/;

/** The arguments at the start of the text: quoted ones, or else all up to the line's last bracket. */
function argumentsIn(text: string): string[] {
  const [all, , value] = QUOTED.exec(text) ?? [];
  if (!all || value === undefined) return [(text.split('\n')[0] ?? '').replace(/\)[^)]*$/, '')];
  const plain = value.replace(/\\([n"'\\])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign));
  return [plain, ...(all.endsWith(',') ? argumentsIn(text.slice(all.length)) : [])];
}

function fromJson(reply: string): PlainCall | null {
  const call = findJsonCall(reply);
  const tool = call && call !== 'broken' && TOOLS.find((name) => name === call.tool);
  if (!tool) return null;
  const values = call.input instanceof Object ? Object.values(call.input) : [call.input];
  const [subject = '', text = ''] = values.map(String);
  return { tool, subject, text };
}

/** A program with no call is run. Any other reply with no call is the answer. */
export function callIn(whole: string): PlainCall {
  const reply = withoutThoughts(whole);
  const [block = '', label = '', code = ''] = FENCE.exec(reply) ?? [];
  // Within a program, `list(` and `read(` are its own.
  const isCallInBlock = CALL.exec(code.trim())?.index === 0;
  const prose = isCallInBlock ? code : reply.replace(block, '');
  const found = CALL.exec(prose);
  const tool = TOOLS.find((name) => name === found?.[1]);
  if (found && tool) {
    const [subject = '', text] = argumentsIn(prose.slice(found.index + found[0].length));
    return { tool, subject: subject.trim() || label, text: text ?? (isCallInBlock ? '' : code) };
  }
  if (/^(py|python|js|javascript)$/i.test(label))
    return { tool: 'run', subject: label, text: code };
  return fromJson(reply) ?? { tool: 'answer', subject: reply, text: '' };
}

const telling = (text: string) => answerFrom({ text, basis: '' });

async function write(
  { subject: file, text }: PlainCall,
  context: ToolContext,
): Promise<ToolResult> {
  // No model can type an Office file, so Loupe's writers make it of the text.
  if (/\.(docx|xlsx)$/i.test(file)) return writeFile.run({ file, text }, context);
  const { name, sha256 } = await context.keepFile(file, new TextEncoder().encode(text));
  const answer = telling(`Wrote ${name}.`);
  return { kind: 'written', file: name, requested: file, sha256, answer };
}

export async function resultOf(call: PlainCall, task: Task): Promise<ToolResult> {
  const { tool, subject, text } = call;
  const context: ToolContext = {
    ...task,
    isAgain: false,
    lastResult: null,
    finding: () => Promise.resolve(null),
    approve: (effect) => approve(task, effect),
    keepFile: (...file) => keepFile(task, ...file),
  };
  if (tool === 'write') return write(call, context);
  if (tool === 'calculate') return calculate.run({ expression: subject }, context);
  if (tool === 'run') {
    const language = /^j/i.test(subject) ? 'javascript' : 'python';
    return runCode.run({ language, code: text || subject }, context);
  }
  const told =
    tool === 'read'
      ? new TextDecoder().decode(await task.workspace.bytes(subject))
      : (await task.workspace.list()).map(({ name }) => name).join(', ');
  return { kind: 'answer', answer: telling(told) };
}
