/** Code itself, what a request wants done with code, and where one order for code ends. */
import { fileRole } from '../../../workers/agent/decisions/file-role.ts';
import {
  AIMS,
  SAME,
  sourceAim,
  sourcePart,
  type Aim,
  type AtHand,
} from '../../../workers/agent/decisions/source-aim.ts';
import { STEP } from '../../../workers/agent/decisions/split.ts';
import { ENDINGS } from '../../../workers/agent/source/languages.ts';
import { codeLesson } from '../code-lesson.ts';
import { lessonOf, Unteachable } from '../episode.ts';
import { filled } from '../material.ts';
import { questionOn, slotsFor } from '../plans/parts.ts';
import { planned, type Part } from '../plans/planned.ts';
import { strung } from '../plans/stringing.ts';
import { columnsOf, described, formula, made } from '../programs/functions.ts';
import { anyOrder, persistently } from '../programs/orders.ts';
import { drawnPage, pageOfResult, plainPage } from '../programs/pages.ts';
import { Project, type Order } from '../programs/project.ts';
import { callOfFormula, plainScript, tableOfFormula } from '../programs/scripts.ts';
import { csvOf, drawSheet } from '../sheet.ts';
import type { Source, Stage } from '../stage.ts';

export const writtenCode: Source = (stage) => {
  const { commission, code } = anyOrder(stage);
  return [codeLesson(commission, code)];
};

/** A project with files of each kind, and the wordings that speak of them. */
function sceneOf(stage: Stage) {
  const { chance, material } = stage;
  const project = new Project(stage);
  const { language, tongue, source } = project;
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const [own, other] = persistently(() => [formula(project), formula(project)] as const);
  const [duty] = stage.tidyWording('source-duty', language);
  const stem = source.replace(/\..*/, '');
  const slots = {
    ...slotsFor(sheet, language, stage),
    ...{
      source,
      duty,
      name: own.name,
      other: other.name,
      call: `${own.name}(${chance.whole(1, 90)})`,
    },
    ...{ script: project.file(ENDINGS[tongue]), page: project.file('html') },
    ...{ table: project.file('csv'), text: project.file('txt'), manual: project.file('md') },
    tests: tongue === 'python' ? `test_${source}` : chance.pick([`${stem}.test.js`, 'tests.js']),
    code: `\`\`\`\n${own.code}\n\`\`\``,
    signature: `${other.name}(x)`,
    tongue: tongue === 'python' ? 'Python' : 'JavaScript',
  };
  const say = (intent: string, more: Record<string, string> = {}) =>
    filled(stage.wording(intent, language)[0], { ...slots, ...more });
  return { project, sheet, own, slots, say };
}

type Scene = ReturnType<typeof sceneOf>;

/** Each intent with its aim, and with the file that its `{new}` stands for. */
const INTENTS: [intent: string, aim: Aim, made?: 'script' | 'page' | 'tests'][] = [
  ['aim-run', 'run'],
  ['aim-run', 'run'],
  ['aim-run-tests', 'run tests'],
  ['aim-tests', 'tests'],
  ['source-tests', 'tests', 'tests'],
  ['aim-readme', 'readme'],
  ['aim-save', 'save'],
  ['aim-function', 'function'],
  ['source-function', 'function', 'script'],
  ['source-more', 'function'],
  ['source-script', 'script', 'script'],
  ['source-page', 'page', 'page'],
  ['aim-change', 'change'],
  ['aim-change', 'change'],
  ['aim-change-page', 'change page'],
  ['aim-call', 'call'],
  ['aim-none', 'none'],
  ['aim-none', 'none'],
  ['aim-no-page', 'none'],
  ['source-app', 'none', 'page'],
];
/** What people say next has mostly nothing to do with the code before. */
const ELSEWHERE =
  'chat files read program compose talk knowledge at-hand memories chart dashboard pack keep own-step'.split(
    ' ',
  );

function requestFor(scene: Scene, stage: Stage): [request: string, aim: Aim] {
  const { chance } = stage;
  const { project, sheet, slots, say } = scene;
  if (chance.is(0.08)) return [questionOn(sheet, project.language, stage).text, 'none'];
  const aside = chance.is(0.15) ? say(chance.pick(ELSEWHERE)) : '{';
  if (!aside.includes('{')) return [aside, 'none'];
  const [intent, aim, file] = chance.pick(INTENTS);
  const name = aim === 'function' ? slots.other : slots.name;
  return [say(intent, { name, ...(file && { new: slots[file] }) }), aim];
}

/** The files that the aim needs, among some that it does not. */
function lyingAround({ own, slots }: Scene, request: string, aim: Aim, stage: Stage): AtHand[] {
  const { chance } = stage;
  const isThere = (file: string, share: number) => request.includes(file) || chance.is(share);
  const isNew = ['function', 'script', 'page', 'save', 'none'].includes(aim);
  const hasScript = isThere(slots.source, aim === 'change page' ? 0.3 : isNew ? 0.7 : 1);
  const hasFunctions = request.includes(own.name) || /call|tests/.test(aim) || chance.is(0.6);
  const hasPage = aim === 'change page' || (aim !== 'page' && chance.is(0.15));
  const hasTests = aim === 'run tests' || (aim !== 'tests' && hasScript && chance.is(0.12));
  return [
    ...(hasTests ? [{ file: slots.tests, names: [] }] : []),
    ...(hasScript ? [{ file: slots.source, names: hasFunctions ? [own.name] : [] }] : []),
    ...(hasPage ? [{ file: slots.page, names: [] }] : []),
  ];
}

export const aimOfRequest: Source = (stage) => {
  const scene = sceneOf(stage);
  const [request, aim] = requestFor(scene, stage);
  const { source, page } = scene.slots;
  // A file that Loupe made could also be meant to be made anew.
  const used = aim === 'none' ? [] : [source, ...(aim === 'change page' ? [page] : [])];
  return [
    lessonOf(sourceAim(request, lyingAround(scene, request, aim, stage), AIMS), aim),
    ...used
      .filter((file) => request.includes(` ${file}`))
      .map((file) => lessonOf(fileRole({ request }, file), `open ${file}`)),
  ];
};

export const aimOfOrder: Source = (stage) => {
  const { chance } = stage;
  const project = new Project(stage);
  // Functions are the easiest to tell, and the most frequent.
  const orders = [anyOrder(stage, project), anyOrder(stage, project)];
  const { commission, aim, atHand } =
    orders.find((it) => it.aim !== 'function') ?? chance.pick(orders);
  const isNew = ['function', 'script', 'page'].includes(aim) && chance.is(0.4);
  const names = isNew ? [persistently(() => formula(project)).name] : [];
  const earlier = isNew ? [{ file: project.file(ENDINGS[project.tongue]), names }] : [];
  return [lessonOf(sourceAim(commission.request, [...atHand, ...earlier], AIMS), aim)];
};

const textOf = ({ commission }: Order) => commission.request;

function withoutFile(text: string): string {
  if (/\.(?:py|js)\b/.test(text)) throw new Unteachable('it names its file');
  return text;
}

/** Each gives two pieces that are about one piece of code. */
const JOINED: ((scene: Scene) => [string, string])[] = [
  ({ project, say }) => [
    withoutFile(made(project.draw(), 'act', 'first').text),
    say('source-naming'),
  ],
  ({ say }) => [say('program'), say('source-naming')],
  ({ project, own }) => [project.draw().sentence('announcement').text, own.text],
  ({ project }) => [project.draw().sentence('announcement').text, formula(project, 'next').text],
  ({ project }) => [
    project.draw().sentence('announcement').text,
    made(project.draw(), 'value', 'next').text,
  ],
  ({ own }) => [own.text, own.draw.sentence('aside').text],
  ({ own, project }) => [own.text, project.stage.tidyWording('proviso', project.language)[0]],
  ({ own, slots, project }) => [
    own.text,
    own.draw.set({ Call: slots.call, Result: project.result() }).sentence('example').text,
  ],
  ({ project, own }) => [project.draw().sentence('known').facts.join(' '), own.text],
  ({ project }) => [
    columnsOf(project.drawOnTable(true)),
    made(project.drawOnTable(false), 'filed', 'first').text,
  ],
  ({ project, own }) => [project.draw().sentence('classes').facts.join(' '), own.text],
  ({ say, slots }) => [say('source-tests', { new: slots.tests }), say('tests-detail')],
  ({ say }) => [say('aim-tests'), say('tests-detail')],
  ({ say }) => [say('app-opening'), say('app-page')],
  ...Array.from({ length: 4 }, () => ({ project }: Scene): [string, string] => {
    const { sentences } = drawnPage(project);
    const all = sentences.join('. ').split(/(?<=\.) (?=\p{Lu})/u);
    const at = project.chance.pick(all.map((_, index) => index).slice(1));
    return [all.slice(0, at).join(' '), all[at] ?? ''];
  }),
];

function stepOf(scene: Scene, stage: Stage): string {
  const { chance } = stage;
  const { project, sheet, slots, say } = scene;
  if (chance.is(0.55)) return textOf(anyOrder(stage, project));
  if (chance.is(0.2)) return questionOn(sheet, project.language, stage).text;
  const intent = chance.pick([
    'aim-run',
    'aim-tests',
    'aim-readme',
    'aim-call',
    'source-readme',
    'aim-run-tests',
    'aim-no-page',
  ]);
  return say(intent, { new: chance.pick(['README.md', slots.manual]) });
}

export const partsOfOrders: Source = (stage) => {
  const { chance } = stage;
  const scene = sceneOf(stage);
  const { project, own, sheet, say } = scene;
  const lessonOn = (first: string, second: string, reply: string) => [
    lessonOf(sourcePart(first, second, true), reply),
  ];
  if (chance.is(0.42)) {
    const join = chance.pick(JOINED);
    return lessonOn(...persistently(() => join(scene)), SAME);
  }
  if (chance.is(0.08)) {
    const question = questionOn(sheet, project.language, stage).text;
    return lessonOn(question, chance.is(0.6) ? say('aim-no-page') : own.text, STEP);
  }
  const opened = `${project.draw().sentence('announcement').text}. ${own.text}`;
  const first = chance.pick([
    own.text,
    opened,
    stepOf(scene, stage),
    textOf(anyOrder(stage, project)),
  ]);
  return lessonOn(first, stepOf(scene, stage), STEP);
};

/** A request of several orders, for the decisions that divide it and link its steps. */
export const ordersInPlan: Source = (stage) => {
  const { chance } = stage;
  const { project, sheet, own, say } = sceneOf(stage);
  const step = (text: string, reference = 'none'): Part => ({
    ...{ kind: 'step', text: text.replace(/\.$/, ''), asksAtOnce: true },
    replies: { goal: 'program', reference },
  });
  const bare = (make: (project: Project) => Order) => {
    const { commission } = persistently(() => make(project));
    return commission.request;
  };
  const later: (() => Part[])[] = [
    () => [step(described(persistently(() => made(project.draw(), 'value', 'next'))))],
    () => [step(bare(plainScript))],
    () => [step(bare((it) => callOfFormula(it, own)))],
    () => [step(bare((it) => callOfFormula(it, own))), step(bare(pageOfResult), 'value')],
    () => [step(bare((it) => tableOfFormula(it, own)))],
    () => [step(bare(plainPage))],
    () => [step(`${say('aim-tests')}${chance.is(0.4) ? `. ${say('tests-detail')}` : ''}`)],
  ];
  const parts: Part[] = [
    ...own.facts.map((text): Part => ({ kind: 'remark', text })),
    step(described(own)),
    ...chance.some(later, chance.whole(1, 3)).flatMap((make) => make()),
  ];
  const files = chance.is(0.5) ? { [sheet.file]: csvOf(sheet) } : {};
  return planned(strung(parts, project.language, stage), project.language, files);
};
