/** Orders for a function, or for a change to one. */
import { createContext, runInContext } from 'node:vm';
import { briefsIn, dutyIn } from '../../../workers/agent/source/briefs.ts';
import { spelt } from '../../../workers/agent/source/loading.ts';
import type { Chance } from '../chance.ts';
import { Unteachable } from '../episode.ts';
import { functionOf } from './notation.ts';
import type { Draw } from './phrases.ts';
import type { Order, Project } from './project.ts';

export interface Made {
  draw: Draw;
  name: string;
  parameters: { slot: string; name: string }[];
  notation: string;
  code: string;
  /** The sentence that asks for it, and the facts that it rests on. */
  text: string;
  facts: string[];
}

const SAMPLE_WORDS = 'apple Tree blue kite Nordwind sea lamp tiger Oslo bread gut Haus'.split(' ');

function argumentFor(slot: string, chance: Chance): unknown {
  const some = <T>(make: () => T) => Array.from({ length: chance.whole(2, 4) }, make);
  const [number, word] = [() => chance.whole(1, 40), () => chance.pick(SAMPLE_WORDS)];
  if (slot === 'Items') return some(number);
  if (slot === 'Words') return some(word);
  if (slot === 'Text') return some(word).join(' ');
  return slot === 'Key' ? word() : slot === 'Char' ? chance.pick(['a', 'e', 'b']) : number();
}

export function callOf({ name, parameters, draw }: Made) {
  const list = parameters.map(({ slot }) => JSON.stringify(argumentFor(slot, draw.chance)));
  const given = list.map((it) => it.replaceAll(',', ', '));
  return { given, call: `${name}(${given.join(', ')})` };
}

/** What JavaScript would run with another result, and no error. */
const PYTHON_ALONE = /sorted|" \* |round\(| % /;

const context = createContext();

/** What the call gives, as code. Undefined where that is unsure, or too long to ask for. */
function resultOf(
  { name, parameters, draw }: Made,
  notation: string,
  call: string,
): string | undefined {
  if (draw.tongue === 'python' && PYTHON_ALONE.test(notation)) return undefined;
  const code = functionOf(
    name,
    parameters.map((it) => it.name),
    notation,
    'javascript',
  );
  try {
    const json: unknown = runInContext(
      `JSON.stringify((${code})${call.slice(name.length)})`,
      context,
    );
    const isFit = typeof json === 'string' && json.length < 40 && !/null|\.\d{4}/.test(json);
    return isFit ? json.replace(/[,:](?! )/g, '$& ') : undefined;
  } catch {
    return undefined;
  }
}

function nameIn(draw: Draw): string {
  const words = draw.codeOf('Name').trim().split(/ +/);
  if (draw.chance.is(draw.tongue === 'python' ? 0.9 : 0.1)) return words.join('_');
  return words.map((it, at) => (at === 0 ? it : it.charAt(0).toUpperCase() + it.slice(1))).join('');
}

/** `frame` is the kind of sentence that asks for it. */
export function made(draw: Draw, kind: string, frame: 'first' | 'next'): Made {
  const value = draw.phrase(kind);
  const [name, parameters] = [nameIn(draw), draw.parametersOf(value.code)];
  const names = parameters.map((it) => it.name);
  const notation = draw.named(value.code);
  const isTaken = new RegExp(String.raw`(?<![\w"])${name}\b`).test(`${notation} ${names.join()}`);
  if (isTaken || new Set(names).size < names.length || names.length === 0)
    throw new Unteachable('two things have one name');
  const tick = draw.chance.is(0.08) ? '`' : '';
  draw.set({ Value: value, Sig: `${tick}${name}(${names.join(', ')})${tick}` });
  // An act is a whole clause, so it fits only the sentences that have one.
  draw.set({ Does: kind === 'act' ? value : draw.phrase(kind === 'filed' ? 'reads' : 'does') });
  const { text, facts } = draw.sentence(kind === 'act' ? 'acting' : frame);
  const code = functionOf(name, names, notation, draw.tongue);
  return { draw: draw.set({ Other: name }), name, parameters, notation, code, text, facts };
}

const signatureOf = ({ name, parameters }: Made) =>
  `${name}(${parameters.map((it) => it.name).join(', ')})`;

export const dutyOf = (it: Made) => dutyIn(it.text, it.name) ?? signatureOf(it);

export const atHandOf = ({ source }: Project, functions: Made[]) =>
  functions.length > 0 ? [{ file: source, names: functions.map(({ name }) => name) }] : [];

/** Functions that are there too, and are of no use to the order. */
export function others(project: Project, most: number): Made[] {
  const count = project.chance.whole(0, most);
  return Array.from({ length: count }, () => made(project.draw(), 'value', 'next'));
}

/** A function of one number. */
export function formula(project: Project, frame: 'first' | 'next' = 'first'): Made {
  for (;;) {
    const it = made(
      project.draw(),
      project.chance.pick(['tariff', 'number', 'number', 'choice']),
      frame,
    );
    const [only, second] = it.parameters;
    if (!second && it.draw.has('N') && only?.name === it.draw.codeOf('N')) return it;
  }
}

/** Gives the draw a call of the function with its result, if there is one. */
function exemplified(it: Made, wrong?: string): boolean {
  const { call } = callOf(it);
  const result = resultOf(it, it.notation, call);
  if (result === undefined || (wrong && resultOf(it, wrong, call) === result)) return false;
  it.draw.set({ Call: call, Result: spelt(result, it.draw.tongue) });
  return true;
}

/** The sentence for the function, now and then with an example or a remark after it. */
export function described(it: Made): string {
  const { draw, text } = it;
  const example = draw.chance.is(0.25) && exemplified(it) ? [draw.sentence('example').text] : [];
  const aside = draw.chance.is(0.1) ? [draw.sentence('aside').text] : [];
  return [text, ...example, ...aside].join(draw.chance.is(0.15) ? '; ' : '. ');
}

function orderFor(project: Project, it: Made, text: string, before: Made[]): Order {
  const product = {
    kind: 'function',
    language: project.tongue,
    signature: signatureOf(it),
  } as const;
  const commission = project.commission(product, text, it.facts, { defined: before.map(dutyOf) });
  return { commission, code: it.code, aim: 'function', atHand: atHandOf(project, before) };
}

export function oneFunction(project: Project): Order {
  const before = project.chance.is(0.4) ? others(project, 2) : [];
  const isFirst = before.length === 0 && project.chance.is(0.8);
  const it = made(project.draw(), 'value', isFirst ? 'first' : 'next');
  return orderFor(project, it, described(it), before);
}

export function actingFunction(project: Project): Order {
  const it = made(project.draw(), 'act', 'first');
  return orderFor(project, it, described(it), project.chance.is(0.2) ? others(project, 1) : []);
}

/** A second sentence changes what the first one asks for. */
export function qualifiedFunction(project: Project): Order {
  const it = made(project.draw(), 'amount', project.chance.pick(['first', 'next']));
  const edge = it.draw.sentence('edge');
  const names = it.parameters.map(({ name }) => name);
  const code = functionOf(it.name, names, it.draw.named(edge.code), project.tongue);
  return orderFor(project, { ...it, code }, `${it.text}. ${edge.text}`, []);
}

/** One of several that a request asks for at once. */
export function oneOfSeveral(project: Project): Order {
  const { chance, language } = project;
  const all = [
    made(project.draw(), 'value', 'first'),
    made(project.draw(), 'value', 'next'),
    ...others(project, 1),
  ];
  const request = all
    .map(described)
    .join(chance.pick(['. ', '. ', '; ', language === 'en' ? ', and ' : ', und ']));
  const it = chance.pick(all);
  const brief = briefsIn(request).find(({ signature }) => signature?.name === it.name);
  if (!brief?.text.includes(it.text.slice(-12))) throw new Unteachable('the brief lacks its end');
  return orderFor(project, it, brief.text, all.slice(0, all.indexOf(it)));
}

export function buildingFunction(project: Project): Order {
  const base = formula(project);
  const shared = { Other: base.name, Unit: base.draw.slot('Unit'), Cost: base.draw.slot('Cost') };
  const it = made(project.draw().set(shared), 'building', 'next');
  const isNamed = it.text.includes(base.name);
  const before = [base, ...(isNamed ? others(project, 1) : [])];
  return orderFor(project, { ...it, facts: base.facts }, it.text, project.chance.shuffled(before));
}

export const columnsOf = (draw: Draw) => draw.sentence('columns').text.replace(/(?<!:)$/, '.');

export function tableFunction(project: Project): Order {
  const { chance, table } = project;
  const before = chance.is(0.4) ? [made(project.drawOnTable(false), 'filed', 'first')] : [];
  const it = made(project.drawOnTable(false), 'filed', before.length > 0 ? 'next' : 'first');
  const facts = [...(chance.is(0.7) ? [columnsOf(it.draw)] : []), ...it.facts];
  const order = orderFor(project, { ...it, facts }, it.text, before);
  return { ...order, commission: { ...order.commission, tables: [table] } };
}

const SLIPS: [RegExp, string][] = [
  [/ \* /, ' + '],
  [/ \+ (?!1\))/, ' - '],
  [/ - /, ' + '],
  [/ \/ /, ' * '],
  [/ > /, ' < '],
  [/ >= /, ' > '],
  [/ <= /, ' < '],
  [/ < /, ' <= '],
  [/ == /, ' != '],
  [/ \+= /, ' = '],
  [/ \+ 1\)/, ')'],
  [/(?<=total|count) = 0/, ' = 1'],
  [/\bmin\(/, 'max('],
  [/\bmax\(/, 'min('],
  [/ceil/, 'floor'],
  [/ and /, ' or '],
  [/\.(?:upper|strip)\(\)/, '.lower()'],
  [/\.lower\(\)/, ''],
  [/ \/ 100/, ''],
];

/** The code with one of the request's figures changed. Its request comes from the draw's `swap`. */
export function swapped(draw: Draw, code: string): string {
  const figures: string[] = code.match(/(?<![\w.])\d+(?![\w.])/g) ?? [];
  const once = figures.filter(
    (it) => Number(it) > 1 && figures.indexOf(it) === figures.lastIndexOf(it),
  );
  const old = draw.chance.pick(once);
  const fresh = String(Number(old) + draw.chance.whole(1, 30));
  draw.set({ Old: old, Fresh: fresh });
  return code.replace(new RegExp(String.raw`(?<![\w.])${old}(?![\w.])`), fresh);
}

function revision(project: Project): [it: Made, kind: string, old: string, fresh?: string] {
  const { chance } = project;
  const kind = chance.pick(['fix', 'fix', 'complaint', 'swap', 'tweak']);
  const it = made(project.draw(), kind === 'tweak' ? 'amount' : 'value', 'first');
  if (kind === 'tweak') return [it, kind, it.notation];
  if (kind === 'swap') return [it, kind, it.notation, swapped(it.draw, it.notation)];
  const [right, wrong] = chance.pick(SLIPS.filter(([pattern]) => pattern.test(it.notation)));
  const old = it.notation.replace(right, wrong);
  if (kind === 'complaint' && !exemplified(it, old))
    throw new Unteachable('no call shows the slip');
  return [it, kind, old, it.notation];
}

export function changedFunction(project: Project): Order {
  const [it, kind, old, fresh] = revision(project);
  const { draw, name, parameters } = it;
  const { text, facts, code } = draw.sentence(kind);
  const codeOf = (notation: string) =>
    functionOf(
      name,
      parameters.map((one) => one.name),
      notation,
      draw.tongue,
    );
  const { commission } = orderFor(project, { ...it, facts }, text, []);
  return {
    commission: { ...commission, old: codeOf(old).replace('import math\n\n', '') },
    code: codeOf(fresh ?? draw.named(code)),
    aim: 'change',
    atHand: atHandOf(project, [it]),
  };
}
