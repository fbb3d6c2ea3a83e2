/** Orders for a page, or for a change to one. */
import { Unteachable } from '../episode.ts';
import { inLanguage } from '../material.ts';
import { swapped } from './functions.ts';
import { pageOf } from './notation.ts';
import { parted, tidied, type Draw, type Phrase } from './phrases.ts';
import type { Order, Project } from './project.ts';

const LAYOUTS = [
  ['counter'],
  ['counter'],
  ['counter', 'counter-more'],
  ['form'],
  ['form'],
  ['form'],
  ['form'],
  ['roll'],
  ['roll', 'roll-more'],
  ['still'],
  ['form', 'still'],
  ['form', 'roll', 'roll-more'],
  ['counter', 'form'],
];

const PAGE = { kind: 'page' } as const;

function codeOf(draw: Draw, parts: Phrase[]): string {
  const halves = parts.map(({ code }) => parted(draw.named(code)));
  const code = pageOf(
    halves.map(([, markup]) => markup),
    halves.flatMap(([scripts]) => scripts),
  );
  const ids = code.match(/ id="[^"]*"/g) ?? [];
  if (new Set(ids).size < ids.length) throw new Unteachable('two elements have one id');
  return code;
}

export function drawnPage(project: Project) {
  const { chance, language } = project;
  const draw = project.draw('javascript').set({ Page: project.file('html') });
  const kinds = [...(chance.is(0.3) ? ['heading'] : []), ...chance.pick(LAYOUTS)];
  const parts = kinds.map((kind) => draw.phrase(kind));
  // The first parts follow a "with", and each later one has sentences of its own.
  const listed = chance.whole(0, Math.min(parts.length, 2));
  const said = parts.map(({ forms }, at) => parted(forms[at < listed ? 0 : 1] ?? ''));
  const texts = said.map(([, text]) => tidied(text));
  const [withIt, and] = inLanguage(language, ['with;, and ', 'mit; und ']).split(';');
  const list = listed > 0 ? ` ${withIt} ${texts.slice(0, listed).join(and)}` : '';
  const sentences = [draw.sentence('page').text + list, ...texts.slice(listed)];
  const facts = [...new Set(said.flatMap(([asides]) => asides.map(tidied)))];
  return { draw, parts, sentences, facts };
}

export function plainPage(project: Project): Order {
  const { draw, parts, sentences, facts } = drawnPage(project);
  const commission = project.commission(PAGE, sentences.join('. '), facts);
  return { commission, code: codeOf(draw, parts), aim: 'page', atHand: [] };
}

export function pageOfResult(project: Project): Order {
  const result = project.result();
  const draw = project.draw('javascript').set({ Page: project.file('html'), Result: result });
  const shown = draw.phrase('showing');
  const which = inLanguage(project.language, [' that', ', die']);
  const text = tidied(`${draw.sentence('page').text}${which} ${shown.forms[0]}`);
  const commission = project.commission(PAGE, text, [], { results: [result] });
  return { commission, code: codeOf(draw, [shown]), aim: 'page', atHand: [] };
}

function revised(project: Project, draw: Draw, parts: Phrase[]): [request: string, code: string] {
  const { chance } = project;
  const old = codeOf(draw, parts);
  const kind = chance.pick(['swap', 'retitle', 'addition', 'addition', 'addition']);
  if (kind === 'swap') {
    const code = swapped(draw.set({ Source: draw.slot('Page') }), old);
    return [draw.sentence(kind).text, code];
  }
  if (kind === 'retitle') {
    const { text, code } = draw.sentence(kind);
    return [text, `${code}\n${old.replace(/^<h1>.*\n/, '')}`];
  }
  const isUsed = (slot: string) => draw.has(slot) && old.includes(`id="${draw.codeOf(slot)}"`);
  const more = [
    ...(isUsed('Count') ? ['counter-more'] : []),
    ...(isUsed('Append') ? ['roll-more'] : []),
  ];
  const part = draw.phrase(chance.pick([...more, ...more, 'still', 'form']));
  const [listed = '', alone = ''] = part.forms;
  const [facts, text] = parted(chance.is(0.5) ? alone : `${draw.sentence(kind).text} ${listed}`);
  return [[...facts, text].map(tidied).join(' '), codeOf(draw, [...parts, part])];
}

export function changedPage(project: Project): Order {
  const { draw, parts } = drawnPage(project);
  if (parts.length > 2) throw new Unteachable('the page is too long to be shown twice');
  const [text, code] = revised(project, draw, parts);
  return {
    commission: project.commission(PAGE, text, [], { old: codeOf(draw, parts) }),
    ...{ code, aim: 'change page', atHand: [{ file: draw.codeOf('Page'), names: [] }] },
  };
}
