/** Tasks that are settled in a step or two: small talk, notes, commands and programs. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Episode } from '../episode.ts';
import { offerFrom, type Files, type Source, type Stage } from '../stage.ts';

type Errand = (
  stage: Stage,
  language: Language,
  files: Files,
) => Pick<Episode, 'request' | 'replies' | 'hasBridge'>;

const COMMANDS = [
  'ls',
  'ls -la',
  'pwd',
  'df -h',
  'whoami',
  'git log',
  'git diff --stat',
  'npm test',
  'make',
  'date',
  'free -m',
  'ps aux',
  'uname -a',
  'docker ps',
  'cargo build',
  'du -sh /var',
  'rm -rf build',
  'hostname',
  'pip list',
  'cat /etc/hosts',
  'sudo reboot',
  'top -b',
  'go vet',
  'mkdir old',
];
const PROGRAMS = {
  python: [
    'print(# * 3)',
    'print(sum(range(#)))',
    'import math; print(math.sqrt(#))',
    'print([n for n in range(#)])',
    'print("ab".upper() * #)',
    'len(str(2 ** #))',
    'print(f"{#:x}")',
    'print(sorted({#, 4}))',
  ],
  javascript: [
    'console.log(# * 3)',
    'console.log(Math.sqrt(#))',
    '[1, #].map((n) => n * 2)',
    'const n = #; console.log(n)',
    '"ab".toUpperCase().repeat(#)',
    'JSON.stringify({ n: # })',
    'Math.max(#, 4)',
    'let s = 0; while (s < #) s++; console.log(s)',
  ],
};

const creating = (file: string) => ({ 'file-role': `create ${file}` });

const plain =
  (intent: string, replies: Episode['replies']): Errand =>
  (stage, language) => ({ request: stage.say(intent, language), replies });

const read: Errand = (stage, language, files) => {
  const { chance } = stage;
  const file = chance.is(0.3)
    ? stage.newFile('csv', 'txt', 'md', 'xlsx', 'docx')
    : chance.pick(Object.keys(files));
  const spoken = file in files && chance.is(0.15) ? file.replace(/\.\w+$/, '') : file;
  return {
    request: stage.say('read', language, { file: spoken }),
    replies: { 'file-role': `open ${file}`, route: `read ${file}` },
  };
};

const inMissingFile: Errand = (stage, language) => {
  const { chance, material } = stage;
  const file = stage.newFile('csv', 'xlsx', 'txt', 'md');
  const questions = chance
    .pick(material.documents.filter(({ head }) => head[0] === language))
    .lines('ask');
  const request = stage.say('in-file', language, {
    file,
    question: chance.pick(questions)[0] ?? '',
  });
  return { request, replies: { 'file-role': `open ${file}` } };
};

const quote: Errand = (stage, language) => {
  const { chance, material } = stage;
  const text =
    chance.pick(chance.pick(material.documents).lines('ask'))[chance.is(0.8) ? 1 : 0] ?? '';
  const saved = stage.newFile('txt', 'md', 'docx');
  const quoted = chance.pick([`"${text}"`, `"${text}"`, `„${text}“`, `'${text}'`]);
  return {
    request: stage.say('quote', language, { quoted, new: saved }),
    replies: { ...creating(saved), route: `write ${saved}` },
  };
};

const compose: Errand = (stage, language) => {
  const saved = stage.newFile('txt', 'md', 'docx', 'html');
  const request = stage.say('compose', language, { new: saved });
  const route = request.includes(saved) ? offerFrom('write') : 'text';
  return { request, replies: { ...creating(saved), route, manner: 'compose' } };
};

const command: Errand = (stage, language) => {
  const line = stage.chance.pick(COMMANDS);
  const request = stage.say('command', language, {
    command: stage.chance.is(0.6) ? `\`${line}\`` : line,
  });
  return { request, hasBridge: true, replies: { route: 'run command', command: line } };
};

const runCode: Errand = (stage, language) => {
  const { chance } = stage;
  const tongue = chance.pick(['python', 'javascript'] as const);
  const program = chance.pick(PROGRAMS[tongue]).replace('#', String(chance.whole(2, 99)));
  const code = chance.is(0.6)
    ? `\`${program}\``
    : `\n\`\`\`${chance.is(0.5) ? tongue : ''}\n${program}\n\`\`\`\n`;
  return {
    request: stage.say('run-code', language, { code }),
    replies: { goal: 'program', 'program-language': tongue },
  };
};

const pack: Errand = (stage, language, files) => {
  const saved = stage.newFile('zip');
  const request = stage.say('pack', language, {
    new: saved,
    file: stage.chance.pick(Object.keys(files)),
  });
  return { request, replies: { ...creating(saved), route: 'pack files' } };
};

const chat = plain('chat', { route: 'chat' });

/** Those that are named twice are drawn twice as often. */
const ERRANDS: Errand[] = [
  ...[chat, chat, read, read, inMissingFile, quote, compose, command, runCode, pack],
  plain('files', { route: 'files' }),
  plain('memories', { route: 'memories' }),
  plain('program', { goal: 'program' }),
];

export const errand: Source = (stage) => {
  const language = stage.chance.language();
  const files = stage.anyFiles(language);
  return stage.play(files, { language, ...stage.chance.pick(ERRANDS)(stage, language, files) });
};
