/** Remembering, recalling and forgetting. */
import type { Memory } from '../../../workers/agent/aams/recall.ts';
import { NONE, UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { endsIn, GAP } from '../../../workers/agent/decisions/statement.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Remembered } from '../../../workers/contracts/memory.ts';
import { Unteachable, type Scene } from '../episode.ts';
import { fieldOf, filled, inLanguage, type Block } from '../material.ts';
import { sloppily } from '../sloppy.ts';
import { memoryOf, type Source, type Stage } from '../stage.ts';
import { spanFor } from './documents.ts';

function subjectOf({ chance, material }: Stage): [Block, Language] {
  const block = chance.pick(material.memories);
  return [block, block.head[0] === 'de' ? 'de' : 'en'];
}

const inSentence = (text: string) => text.replace(/^(The|My|Our|We|A) /, (it) => it.toLowerCase());

/** Now and then as it is kept after "remember that" or "merk dir, dass". */
function asKept(block: Block, { chance }: Stage): string {
  const [plain = '', clause] = block.lines('say')[0] ?? [];
  if (chance.is(0.6)) return plain;
  return clause ? `dass ${clause}` : inSentence(plain);
}

/** The wanted statements, among look-alikes and others. */
function memoryAround(
  wanted: string[],
  [block, language]: [Block, Language],
  stage: Stage,
): Memory {
  const { chance } = stage;
  const near = ['also', 'like'].flatMap((key) => (chance.is(0.8) ? fieldOf(block, key) : []));
  const others = stage.statements(language, chance.pick([0, 2, 10, 60, 120]), block);
  return memoryOf(chance.shuffled([...wanted, ...near, ...others]));
}

/** As a search by meaning does: it fills the list, and finds the entry though no word is shared. */
export function byMeaning(memory: Memory, wanted: string | null, { chance }: Stage): Memory {
  const all = memory.entries.map((entry): Remembered => ({ ...entry, by: 'user' }));
  return {
    ...memory,
    candidates(query, limit) {
      const right = all.filter(({ text }) => text === wanted);
      const pool = [...right, ...memory.search(query, limit / 2), ...chance.some(all, limit)];
      const some = [...new Map(pool.map((entry) => [entry.id, entry])).values()].slice(0, limit);
      return Promise.resolve(chance.is(0.5) ? some : chance.shuffled(some));
    },
  };
}

export const entriesIn = ({ progress: { stage } }: Scene) =>
  stage.kind === 'memories' ? stage.entries : [];

export const numberOf = (text: string | null) => (scene: Scene) =>
  String(entriesIn(scene).findIndex((entry) => entry.text === text) + 1 || NONE);

export function statementReply(kind: string, request: string, text: string): string {
  const { starts, ends } = endsIn(request);
  const from = request.indexOf(text);
  const start = starts.find((it) => it.from === from);
  const end = ends.findLast(({ to }) => to >= from + text.length);
  if (!start || !end) throw new Unteachable('the statement is not set off from the request');
  return `${kind}: ${start.said}${GAP}${end.said}`;
}

export const remembering: Source = async (stage) => {
  const { chance } = stage;
  const [block, language] = subjectOf(stage);
  const files = stage.anyFiles(language);
  const [wording, called] = chance.is(0.06) ? ['{fact}'] : stage.wording('remember', language);
  const isClause = wording.includes('{clause}');
  const key = isClause ? 'say' : chance.pick(['say', 'say', 'later', 'later', 'also', 'like']);
  const file = chance.pick([stage.newFile('xlsx', 'pdf', 'zip', 'txt'), ...Object.keys(files)]);
  const aside = chance.is(0.2) ? `, ${inLanguage(language, ['see', 'siehe'])} ${file}` : '';
  const plain = fieldOf(block, key);
  const fact = (/\p{L} \{fact\}/u.test(wording) ? inSentence(plain) : plain) + aside;
  const clause = block.lines('say')[0]?.[1] ?? '';
  const request = filled(wording, { fact, clause });
  const old =
    key !== 'say' ? asKept(block, stage) : chance.is(0.3) ? fieldOf(block, 'later') : null;
  const around = memoryAround(old ? [old] : [], [block, language], stage).entries;
  const kind = called ?? block.head[2] ?? 'fact';
  const lessons = await stage.play(files, {
    ...{ request, language },
    memory: memoryOf(around.map(({ text }) => text).filter((text) => text !== plain)),
    replies: {
      ...{ 'file-role': 'mention', route: 'remember' },
      statement: statementReply(kind, request, isClause ? `dass ${clause}` : fact),
      supersede: numberOf(key === 'say' || key === 'later' ? old : null),
    },
  });
  // The other lines of a decision's block may be decisions or facts.
  const isKindKnown = key === 'say' || called !== undefined || kind === 'fact';
  return lessons.filter(({ decision }) => decision.name !== 'statement' || isKindKnown);
};

export const recalling: Source = async (stage) => {
  const { chance } = stage;
  const [block, language] = subjectOf(stage);
  const key = chance.pick(['ask', 'ask', 'ask', 'ask', 'far', 'far', 'not']);
  const [wording = '', answer] = chance.pick(block.lines(key));
  const question = sloppily(wording, language, chance);
  const isFramed = wording.endsWith('?') && chance.is(0.15);
  const request = isFramed ? stage.say('recall', language, { question }) : question;
  const kept = chance.is(0.07) ? null : asKept(block, stage);
  const around = memoryAround(kept ? [kept] : [], [block, language], stage);
  const memory = key === 'far' || chance.is(0.4) ? byMeaning(around, kept, stage) : around;
  const recall = (scene: Scene) => {
    const passages = entriesIn(scene).map(({ text }) => ({ text, file: '', line: 1, heading: '' }));
    const isThere = kept && answer && passages.some(({ text }) => text === kept);
    if (!isThere) return UNKNOWN;
    const start = kept.toLowerCase().indexOf(answer.toLowerCase());
    if (start < 0) throw new Unteachable('the statement words its answer otherwise');
    return spanFor(
      { paragraph: kept, answer: kept.slice(start, start + answer.length), start },
      passages,
    );
  };
  // With nothing to go by, the files are as good a guess as the memory.
  const isTold = isFramed || memory.search(question, 1)[0]?.text === kept;
  const replies = { route: 'recall', recall };
  const lessons = await stage.play(stage.anyFiles(language), {
    request,
    language,
    memory,
    replies,
  });
  return lessons.filter(({ decision }) => decision.name !== 'route' || isTold);
};

/** A question that the files did not answer goes on to a memory that has nothing to do with it. */
export const recallingInVain: Source = async (stage) => {
  const { chance, material } = stage;
  const [block, language] = subjectOf(stage);
  const text = chance.pick(material.documents.filter(({ head }) => head[0] === language));
  const asks = chance.pick([text.lines('ask'), block.lines('ask'), block.lines('far')]);
  const others = memoryOf(stage.statements(language, chance.pick([1, 2, 3, 5, 80]), block));
  const lessons = await stage.play(stage.anyFiles(language), {
    request: sloppily(chance.pick(asks)[0] ?? '', language, chance),
    language,
    memory: chance.is(0.3) ? byMeaning(others, null, stage) : others,
    replies: { route: 'recall', recall: UNKNOWN },
  });
  return lessons.filter(({ decision }) => decision.name === 'recall');
};

export const forgetting: Source = (stage) => {
  const { chance } = stage;
  const [block, language] = subjectOf(stage);
  const kept = chance.is(0.15) ? null : asKept(block, stage);
  const around = memoryAround(kept ? [kept] : [], [block, language], stage);
  return stage.play(stage.anyFiles(language), {
    request: sloppily(fieldOf(block, 'forget'), language, chance),
    language,
    memory: chance.is(0.4) ? byMeaning(around, kept, stage) : around,
    replies: { route: 'forget', forget: numberOf(kept) },
  });
};
