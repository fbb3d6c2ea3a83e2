import { Type } from '@sinclair/typebox';
import { answerFrom } from '../../contracts/answer.ts';
import type { Wording } from '../text/language.ts';
import { passagesOf } from '../workspace/passages.ts';
import { keySentences } from '../writing/key-sentences.ts';
import { sourceFields, sourceText } from './source-text.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object(sourceFields, { additionalProperties: false });

const COUNT = { fewest: 3, most: 8 };

const HEADLINE: Wording<[string]> = {
  en: (source) =>
    `A summary in new words needs a larger model. These are key sentences from ${source}:`,
  de: (source) =>
    `Für eine Zusammenfassung in eigenen Worten braucht es ein größeres Modell. Das sind Kernsätze aus ${source}:`,
};
const BASIS: Wording<[string, number, number]> = {
  en: (source, count, all) =>
    `Quoted word for word from ${source}: ${count} of ${all} passages, which code picked by the words that recur most.`,
  de: (source, count, all) =>
    `Wörtlich zitiert aus ${source}: ${count} von ${all} Stellen, die Code nach den häufigsten Wörtern gewählt hat.`,
};

/** What code can do in place of a summary. */
export const gist: Tool<typeof schema> = {
  name: 'gist',
  actor: 'agent',
  schema,
  offers: () => [],
  async run(input, context) {
    const { language } = context;
    const { name, text, notes } = await sourceText(input, context);
    const all = passagesOf(name, text);
    const count = Math.min(Math.max(Math.round(Math.sqrt(all.length)), COUNT.fewest), COUNT.most);
    const passages = keySentences(all, count);
    const answer = answerFrom({
      text: HEADLINE[language](name),
      // A passage links to its file, which a pasted text has not.
      body:
        input.file === undefined
          ? { kind: 'text', text: passages.map((passage) => passage.text).join('\n') }
          : { kind: 'passages', passages },
      basis: BASIS[language](name, passages.length, all.length),
      notes,
      wants: 'larger-model',
    });
    return { kind: 'answer', answer };
  },
};
