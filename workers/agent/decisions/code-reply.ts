import type { ProgramLanguage } from '../../contracts/sandbox.ts';
import { LANGUAGES } from '../source/languages.ts';
import { withoutThoughts } from './unwrap.ts';

export interface Block {
  code: string;
  label: string;
  language: ProgramLanguage | undefined;
}

/** The code blocks of a text, whose fences are closed. */
export function blocksIn(text: string): Block[] {
  return [...text.matchAll(/```(?:(\w*)[ \t]*\r?\n)?([^]+?)```/g)].map(
    ([, name = '', code = '']) => {
      const label = name.toLowerCase();
      return { code: code.trimEnd(), label, language: LANGUAGES[label] };
    },
  );
}

const PROSE = /^\p{Lu}[\p{L}']*[,!]?(?: [^\s=(){};]+){2}/u;

/** A model may fence its code or not, and talk before or after it. */
export function codeIn(reply: string): string {
  const text = withoutThoughts(reply);
  const [block] = blocksIn(`${text}\n\`\`\``);
  if (block) return block.code.replace(/^\s*\n/, '');
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.trim() !== '' && !PROSE.test(line));
  const end = lines.findIndex((line, at) => at > start && PROSE.test(line) && !lines[at - 1]);
  return start < 0
    ? ''
    : lines
        .slice(start, end < 0 ? undefined : end)
        .join('\n')
        .trim();
}

/** A style or a script that came in a block of its own goes into the page. */
export function pageIn(reply: string): string {
  const blocks = blocksIn(withoutThoughts(reply));
  const page = blocks.find(({ code }) => /^\s*</.test(code))?.code ?? codeIn(reply);
  const wrapped = (tag: string, labels: string[]) =>
    blocks.flatMap(({ label, code }) =>
      labels.includes(label) ? `<${tag}>\n${code}\n</${tag}>` : [],
    );
  const parts = [...wrapped('style', ['css']), ...wrapped('script', ['js', 'javascript'])];
  if (parts.length === 0) return page.trim();
  const unlinked = page.replace(
    /<script[^>]* src=[^>]*>\s*<\/script>|<link[^>]*stylesheet[^>]*>/g,
    '',
  );
  return [unlinked.trim(), ...parts].join('\n');
}
