/** Questions on a document, beside a table that only seems to be meant. */
import { survey } from '../../../workers/agent/context/situation.ts';
import { UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { tableQuery } from '../../../workers/agent/decisions/table-query.ts';
import { tellingWords } from '../../../workers/agent/text/echoes.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { lessonOf, Unteachable, workspaceOf } from '../episode.ts';
import { csvOf, drawSheet } from '../sheet.ts';
import { sloppily } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';

const otherThan = (language: Language) => (language === 'de' ? 'en' : 'de');

function questionOnDocument(stage: Stage) {
  const { chance, material } = stage;
  const language = chance.language();
  const block = chance.pick(material.documents.filter(({ head }) => head[0] === language));
  const [wording = ''] = chance.pick(block.lines('ask'));
  // In German a capital marks the nouns.
  const nouns = tellingWords(wording.replace(/^\S+/, '')).filter((word) =>
    (language === 'de' ? /^\p{Lu}\p{Ll}{3,}$/u : /^\p{Ll}{4,}(?<!ed|ing)$/u).test(word),
  );
  if (nouns.length === 0) throw new Unteachable('the question has no noun');
  const sheet = drawSheet(chance.pick(material.tables), language, chance);
  const request = sloppily(wording, language, chance);
  return { language, block, request, sheet, noun: chance.pick(nouns) };
}

/** A table is named after the question's subject, or no file has any of its words. */
export const misleadingFile: Source = (stage) => {
  const { language, block, request, sheet, noun } = questionOnDocument(stage);
  const [name, text] = stage.document(block);
  const files = stage.chance.is(0.5)
    ? { [name]: text, [`${noun.toLowerCase()}.csv`]: csvOf(sheet) }
    : { ...stage.clutter(otherThan(language), 0, 2), [sheet.file]: csvOf(sheet) };
  return stage.play(files, { request, language, replies: { route: 'search notes' } });
};

/** The route has taken the table. Only its "unknown" sends the question on to the documents. */
export const wrongTable: Source = async (stage) => {
  const { language, request: text, sheet } = questionOnDocument(stage);
  const workspace = await workspaceOf({ [sheet.file]: csvOf(sheet) });
  const request = { text, language, bridge: null, earlier: [] };
  const situation = survey(request, await workspace.snapshot());
  return [lessonOf(tableQuery(situation, sheet.file), UNKNOWN)];
};
