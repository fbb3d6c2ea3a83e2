/**
 * Fixed cases that reach every decision. What a tuned model is shown in them, and may say, is the
 * decision's fingerprint. To change a case is to declare its decisions drifted.
 */
import { createHash } from 'node:crypto';
import type { Commission } from '../../workers/agent/decisions/commission.ts';
import { delivery } from '../../workers/agent/decisions/delivery.ts';
import { groundwork } from '../../workers/agent/decisions/groundwork.ts';
import { reference } from '../../workers/agent/decisions/reference.ts';
import { pickSkill } from '../../workers/agent/decisions/skill.ts';
import { AIMS, sourceAim, sourcePart } from '../../workers/agent/decisions/source-aim.ts';
import { split } from '../../workers/agent/decisions/split.ts';
import { steer } from '../../workers/agent/decisions/steer.ts';
import { toolChoice, toolInput } from '../../workers/agent/decisions/tool-call.ts';
import type { Fingerprints } from '../../workers/contracts/adapters.ts';
import type { ToolSpec } from '../../workers/contracts/tool-spec.ts';
import { codeLesson } from './code-lesson.ts';
import {
  afterCall,
  afterShowing,
  lessonOf,
  play,
  workspaceOf,
  type Episode,
  type Lesson,
} from './episode.ts';
import { memoryOf } from './stage.ts';

const FILES = {
  'hives.csv': [
    'Hive,Site,Checked,Honey,Queen,Flight',
    'Alder,Orchard,2021-05-03,12.5,marked,1:20',
    'Birch,Orchard,2021-06-14,9,,2:05',
    'Cedar,Meadow,2022-05-09,17,marked,0:55',
    'Dogwood,Meadow,2022-07-21,4.25,marked,1:40',
  ].join('\n'),
  'visit-1.txt': 'Visit report\n\nThe inspector was Mr Lindqvist.\n\nThe fee came to 40 euros.',
  'visit-2.txt': 'Visit report\n\nThe inspector was Ms Baptiste.\n\nThe fee came to 55 euros.',
};

const querying = { goal: 'answer', route: 'query hives.csv' };

const memory = memoryOf(['The smoker hangs in the barn', 'The veils are in the barn loft']);

const CASES: (Pick<Episode, 'request' | 'replies'> & Partial<Episode>)[] = [
  {
    request: 'Which two hives at the Orchard gave over 10 after May 2021, beside Cedar and Alder?',
    replies: { ...querying, 'table-query': 'list: SELECT [Hive] FROM t' },
  },
  {
    request: 'What fee did the inspector ask? Save it as fee.md',
    replies: {
      'file-role': 'create fee.md',
      goal: 'answer',
      route: 'search notes',
      passage: '40 euros',
    },
  },
  {
    request: 'Sort those',
    earlier: afterShowing('hives.csv'),
    replies: { 'follow-up': 'earlier' },
  },
  {
    request: 'Plot honey by site',
    replies: { goal: 'chart', chart: 'bar: SUM([Honey]) BY [Site]' },
  },
  {
    request: 'A report on hives.csv',
    replies: { goal: 'dashboard', dashboard: 'COUNT(*) BY [Site]' },
  },
  {
    request: 'Label the hives strong or weak',
    replies: { goal: 'categories', 'list-items': 'strong, weak', category: 'weak' },
  },
  {
    request: 'Pull inspector and fee from the visits',
    replies: { goal: 'extraction', 'list-items': 'inspector, fee', field: 'unknown' },
  },
  {
    request: 'Split 90 among 4',
    replies: { goal: 'answer', route: 'calculate', calculation: '90 / 4' },
  },
  {
    request: 'Start df -h for me',
    hasBridge: true,
    replies: { goal: 'answer', route: 'run command', command: 'df -h' },
  },
  { request: 'Try `print(1)`', replies: { goal: 'program', 'program-language': 'python' } },
  {
    request: 'Put "feed them" in todo.txt',
    replies: {
      'file-role': 'create todo.txt',
      goal: 'answer',
      route: 'write todo.txt',
    },
  },
  {
    request: 'Keep in mind that the smoker hangs in the van, thanks',
    memory,
    replies: {
      goal: 'answer',
      route: 'remember',
      statement: 'fact: the smoker ... the van',
      supersede: '1',
    },
  },
  {
    request: 'Where in the barn is the old smoker?',
    memory,
    replies: { goal: 'answer', route: 'recall', recall: 'in the barn' },
  },
  {
    request: 'Forget the veils',
    memory,
    replies: { goal: 'answer', route: 'forget', forget: '1' },
  },
];

/** Of these only the last decision counts, so that they leave the other fingerprints as they are. */
const ENDINGS: typeof CASES = [
  { request: 'Evening, all', replies: { goal: 'answer', route: 'chat', talk: 'greet' } },
  {
    request: 'A summary of visit-1.txt in German',
    replies: { goal: 'answer', route: 'text', manner: 'summarise' },
  },
];

const BAKING = {
  'cake.md': '# Honey cake\nServes 4\n- 200 g honey\n- 3 eggs\n- 1 cup flour',
  'shelf.txt': '- 50 g honey\n- 2 eggs\n- 1 kg flour',
};

const ON_AMOUNTS: (typeof CASES)[number] = {
  request: 'How much honey for six of the cake, in ounces, if I have 2 eggs?',
  earlier: afterCall('amounts', { parts: [{ list: 'cake.md' }], item: 'flour' }),
  replies: { goal: 'answer', route: 'amounts', amounts: 'honey of it for 6 in oz' },
};

const ORDER: ToolSpec = {
  name: 'order_jars',
  description: 'Orders jars.',
  parameters: {
    properties: {
      count: { type: 'integer', description: 'How many.' },
      lid: { enum: ['gold', 'white'] },
      sizes: { type: 'array', items: { type: 'number' } },
      to: { type: 'object', properties: { town: { type: 'string' }, fast: { type: 'boolean' } } },
    },
    required: ['count'],
  },
};

const ON_JARS: Commission = {
  product: { kind: 'function', language: 'python', signature: 'jars(kg)' },
  ...{ request: 'Round jars(kg) up', before: 'Weigh the honey', old: 'def jars(kg): pass' },
  ...{ background: ['A jar holds 500 g.'], defined: ['lids(n) gives n'], results: ['12'] },
  tables: [{ name: 'hives.csv', columns: [{ name: 'Honey', type: 'number' }] }],
};

export async function probedLessons(): Promise<Lesson[]> {
  const lessons = [
    lessonOf(toolChoice('Get 30 jars', [ORDER]), ORDER.name),
    lessonOf(
      toolInput('Get 30 jars', ORDER),
      '{"count": 30, "lid": null, "sizes": null, "to": null}',
    ),
    lessonOf(split('plot it', 'Count the hives, '), 'step'),
    lessonOf(delivery('save both as a.md', ['it', 'all', 'new']), 'all'),
    lessonOf(
      groundwork('Honey by category', [{ type: 'text', name: 'Site', cells: ['Orchard'] }]),
      'none',
    ),
    lessonOf(reference('halve that', [{ id: 1, text: 'Count the hives' }]), 'value 1'),
    lessonOf(sourceAim('Try it for 3', [{ file: 'jars.py', names: ['jars'] }], AIMS), 'call'),
    lessonOf(sourcePart('Write jars(kg)', 'save it as jars.py', false), 'same'),
    codeLesson(ON_JARS, ''),
    codeLesson({ ...ON_JARS, product: { kind: 'page' } }, ''),
    codeLesson({ ...ON_JARS, product: { kind: 'rows', language: 'javascript' } }, ''),
    lessonOf(steer('No chart'), 'skip'),
    lessonOf(
      pickSkill('Do the harvest', [{ name: 'harvest', goal: 'Total the honey' }]),
      'harvest',
    ),
  ];
  const workspace = await workspaceOf(FILES);
  for (const probe of CASES)
    lessons.push(...(await play({ language: 'en', workspace, ...probe })).lessons);
  for (const probe of ENDINGS)
    lessons.push(...(await play({ language: 'en', workspace, ...probe })).lessons.slice(-1));
  const kitchen = await workspaceOf(BAKING);
  lessons.push(
    ...(await play({ language: 'en', workspace: kitchen, ...ON_AMOUNTS })).lessons.slice(-1),
  );
  return lessons;
}

export async function fingerprints(): Promise<Fingerprints> {
  const seen: Record<string, unknown[]> = {};
  for (const { decision, messages } of await probedLessons())
    (seen[decision.name] ??= []).push(messages, decision.grammar);
  const spelling = (key: string, value: unknown) => (key === 'meaning' ? undefined : value);
  return Object.fromEntries(
    Object.entries(seen).map(([name, forms]) => [
      name,
      createHash('sha256').update(JSON.stringify(forms, spelling)).digest('hex').slice(0, 8),
    ]),
  );
}
