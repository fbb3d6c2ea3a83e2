/** What a file of some type can hold of a report. */
import type { Language } from '../../contracts/answer.ts';
import { extensionOf } from '../../contracts/files.ts';
import type { Wording } from '../text/language.ts';
import type { Material } from './material.ts';

/** The types that hold one thing, and what that is. */
const HOLDS_ONE = new Map<string, 'table' | 'charts'>([
  ['csv', 'table'],
  ['tsv', 'table'],
  ['svg', 'charts'],
  ['png', 'charts'],
]);
const WITH_PICTURES = ['docx', 'html', 'htm', 'zip'];

const ONLY: Wording<[string, string]> = {
  en: (file, title) => `${file} can hold one result, and has only “${title}”.`,
  de: (file, title) => `${file} fasst nur ein Ergebnis und enthält nur „${title}“.`,
};
const NO_PICTURE: Wording<[string]> = {
  en: (file) => `${file} has the figures of a chart, without its picture. DOCX and HTML have both.`,
  de: (file) =>
    `${file} enthält die Zahlen eines Diagramms, ohne das Bild. DOCX und HTML haben beides.`,
};

const noted = <M extends Material>(material: M, note: string): M => ({
  ...material,
  answer: { ...material.answer, notes: [note, ...material.answer.notes] },
});

/** A note in its answer says what was left out. Material that is no report stays as it is. */
export function fitted(material: Material, file: string, language: Language): Material {
  const { sections = [] } = material;
  const extension = extensionOf(file);
  const needed = HOLDS_ONE.get(extension);
  const only = needed && (sections.findLast((section) => section[needed]) ?? sections.at(-1));
  if (only) return noted(only, ONLY[language](file, only.title));
  const losesPicture = sections.some(({ charts }) => charts) && !WITH_PICTURES.includes(extension);
  return losesPicture ? noted(material, NO_PICTURE[language](file)) : material;
}
