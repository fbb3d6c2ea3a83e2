/** Requests for source files. They teach the decisions that all tasks share; code.ts teaches their own. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { spellings } from '../../../workers/contracts/grammar.ts';
import type { Teacher } from '../episode.ts';
import { filled } from '../material.ts';
import { questionOn, slotsFor } from '../plans/parts.ts';
import { planned, undivided, type Part } from '../plans/planned.ts';
import { strung } from '../plans/stringing.ts';
import { csvOf, drawSheet } from '../sheet.ts';
import { hastily, varied } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';

const KINDS = ['function', 'script', 'page', 'more', 'run', 'tests', 'readme'] as const;
type Kind = (typeof KINDS)[number] | 'value' | 'app';

const STEMS = 'main tools lib calc app index helpers rechner werkzeug mathe demo start'.split(' ');
const DOCUMENTS = ['README.md', 'README.md', 'README.md', 'readme.md', 'DOCS.md', 'LIESMICH.md'];
const GOALS: Partial<Record<Kind, string>> = { readme: 'answer', app: 'dashboard' };

/** What the steps of one request share. */
function projectOf(stage: Stage) {
  const { chance, material } = stage;
  const language = chance.language();
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const isPython = chance.is(0.5);
  const spelt = (code: string) =>
    isPython ? code.replace(/^\w+/, (it) => it.replace(/[A-Z]/g, '_$&').toLowerCase()) : code;
  const drawFunction = () => {
    const [duty, signature = '', call = '', result = ''] = stage.tidyWording(
      'source-duty',
      language,
    );
    const tick = chance.is(0.15) ? '`' : '';
    return {
      ...{ duty, result, name: spelt(signature).replace(/\(.*/, '') },
      ...{ signature: tick + spelt(signature) + tick, call: tick + spelt(call) + tick },
    };
  };
  const first = drawFunction();
  const stem = chance.is(0.5) ? first.name : chance.pick(STEMS);
  const source = `${stem}.${isPython ? 'py' : 'js'}`;
  const tests = isPython ? `test_${source}` : chance.pick([`${stem}.test.js`, 'tests.js']);
  const made: Partial<Record<Kind, string>> = {
    ...{ function: source, script: source, tests, readme: chance.pick(DOCUMENTS) },
    ...{ page: `${stem}.html`, app: stage.newFile('html') },
  };
  const slotsOf = (kind: Kind) => ({
    ...slotsFor(sheet, language, stage),
    ...(kind === 'more' ? drawFunction() : first),
    ...{ source, new: made[kind], tongue: isPython ? 'Python' : 'JavaScript' },
  });
  const code = isPython ? `def ${first.name}(x):\n    return x` : `function ${first.name}(x) {}`;
  return { language, sheet, source, code, made, slotsOf, files: { [sheet.file]: csvOf(sheet) } };
}

type Project = ReturnType<typeof projectOf>;

function detailsOn(kind: Kind, language: Language, { chance, material }: Stage): string[] {
  const about = kind === 'more' ? 'function' : kind;
  const fitting = material.wordings('source-detail', language).filter(([, it]) => it === about);
  return chance.some(fitting, chance.pick([0, 0, 1, 1, 2, 3])).map(([wording = '']) => wording);
}

/** One step: an order, and the sentences that describe its result further. */
function orderOf(kind: Kind, { language, slotsOf }: Project, stage: Stage): string {
  const { chance } = stage;
  const sentences = [
    stage.tidyWording(`source-${kind}`, language)[0],
    ...detailsOn(kind, language, stage).map((it) => varied(it, chance)),
    ...(/^(function|more|script|page)$/.test(kind) && chance.is(0.12)
      ? [stage.tidyWording('proviso', language)[0]]
      : []),
  ];
  const wording = sentences.join(chance.is(0.15) ? '; ' : '. ').replaceAll('?.', '?');
  return filled(hastily(wording, chance), slotsOf(kind));
}

const firstOf =
  (...replies: string[]): Teacher =>
  ({ decision }) =>
    (decision.grammar && spellings(decision.grammar, 200)?.find((it) => replies.includes(it))) ??
    null;

export const sourceRequest: Source = async (stage) => {
  const { chance } = stage;
  const project = projectOf(stage);
  const { language, source, code } = project;
  const kind = chance.pick<Kind>([...KINDS, 'function', 'function', 'page', 'app']);
  const order = orderOf(kind, project, stage);
  const request = /[\p{L}\d)]$/u.test(order) && chance.is(0.6) ? `${order}.` : order;
  const made = project.made[kind];
  const isNamed = made !== undefined && request.includes(made);
  // A file that is not there raises the same question as one that Loupe made.
  const isThere = !['function', 'script', 'page', 'app'].includes(kind) && chance.is(0.5);
  const needsTable = kind === 'script' || kind === 'app' || chance.is(0.4);
  const files = { ...(needsTable && project.files), ...(isThere && { [source]: code }) };
  // The route is taught too, for a model that has taken the goal for an answer.
  const isAstray = !GOALS[kind] && chance.is(0.2);
  const lessons = await stage.play(files, {
    ...{ request, language },
    replies: {
      'file-role': firstOf(`create ${made}`, ...(made === source ? [] : [`open ${source}`])),
      goal: isAstray ? 'answer' : (GOALS[kind] ?? 'program'),
      route: firstOf(isNamed ? `write ${made}` : 'program'),
      manner: undefined,
      'source-aim': firstOf('none'),
    },
  });
  return [
    // Its aim was made up, to reach the goal and the route.
    ...lessons.filter(
      ({ decision: { name } }) => name !== 'source-aim' && (!isAstray || name !== 'goal'),
    ),
    ...(await undivided(request, language, files, chance, true)),
  ];
};

/** `question` is one on the table. A later step is left out now and then. */
const COURSES: (Kind | 'question')[][] = [
  ['function', 'run', 'value', 'tests', 'readme'],
  ['function', 'more', 'more', 'run', 'tests', 'readme'],
  ['function', 'more', 'tests', 'run', 'page', 'readme'],
  ['function', 'question', 'value', 'page'],
  ['script', 'run', 'function', 'readme'],
  ['page', 'function', 'run', 'readme'],
  ['app', 'readme', 'tests', 'run'],
  ['app', 'question', 'function', 'tests', 'readme'],
];

export const sourcePlan: Source = (stage) => {
  const { chance } = stage;
  const project = projectOf(stage);
  const { language, sheet, files } = project;
  const course = chance
    .pick(COURSES)
    .filter((_, at) => at === 0 || chance.is(0.7))
    .filter((kind, at, all) => kind !== 'value' || /^(run|question)$/.test(all[at - 1] ?? ''));
  const parts = course.map((kind): Part => {
    if (kind === 'question') return questionOn(sheet, language, stage);
    const replies = {
      goal: GOALS[kind] ?? 'program',
      reference: kind === 'value' ? 'value' : 'none',
    };
    return { kind: 'step', text: orderOf(kind, project, stage), replies, asksAtOnce: true };
  });
  const premise = filled(
    stage.tidyWording('premise', language)[0],
    slotsFor(sheet, language, stage),
  );
  const opening: Part[] = chance.is(0.3) ? [{ kind: 'remark', text: premise }] : [];
  return planned(strung([...opening, ...parts], language, stage), language, files);
};
