/** Orders for a script, and for calls of functions that are there. */
import { ENDINGS } from '../../../workers/agent/source/languages.ts';
import {
  atHandOf,
  callOf,
  columnsOf,
  dutyOf,
  formula,
  made,
  others,
  swapped,
  type Made,
} from './functions.ts';
import { scriptOf } from './notation.ts';
import type { Draw } from './phrases.ts';
import type { Order, Project } from './project.ts';

function scriptOrder(project: Project, draw: Draw, kind: string, frame: string): Order {
  const { tongue: language } = project;
  draw.set({ Value: draw.phrase(kind), Source: project.file(ENDINGS[language]) });
  const { text, facts, code } = draw.sentence(frame);
  const commission = project.commission({ kind: 'script', language }, text, facts);
  return { commission, code: scriptOf(draw.named(code), language), aim: 'script', atHand: [] };
}

const amended = (order: Order, more: Partial<Order['commission']>): Order => ({
  ...order,
  commission: { ...order.commission, ...more },
});

const onTable = (project: Project, frame: 'first' | 'next') =>
  made(project.drawOnTable(false), 'tabular', frame);

export function plainScript(project: Project): Order {
  const order = scriptOrder(project, project.draw(), 'output', 'script');
  return amended(order, { defined: project.chance.is(0.3) ? others(project, 2).map(dutyOf) : [] });
}

export function tableScript(project: Project): Order {
  const order = scriptOrder(project, project.drawOnTable(true), 'report', 'reader');
  const columns = columnsOf(project.drawOnTable(true));
  const background = [...(project.chance.is(0.5) ? [columns] : []), ...order.commission.background];
  const defined = project.chance.is(0.3) ? [dutyOf(onTable(project, 'next'))] : [];
  return amended(order, { tables: [project.table], background, defined });
}

export function scriptOnFunction(project: Project): Order {
  const base = formula(project);
  const order = scriptOrder(project, base.draw, 'using', 'script');
  return { ...amended(order, { defined: [dutyOf(base)] }), atHand: atHandOf(project, [base]) };
}

export function changedScript(project: Project): Order {
  const { code: old, commission } = plainScript(project);
  const draw = project.draw();
  const code = swapped(draw, old);
  return {
    commission: project.commission(commission.product, draw.sentence('swap').text, [], { old }),
    ...{ code, aim: 'change', atHand: [{ file: project.source, names: [] }] },
  };
}

/** "It" is the newest function. One that the request names, or whose words only it shares, may be any. */
function among(project: Project, it: Made, request: string, rest = others(project, 3)): Made[] {
  const tells = (slot: string) => {
    if (!it.draw.has(slot)) return false;
    const { forms, code } = it.draw.slot(slot);
    const words = [code, ...forms.slice(0, 2)].map((form) =>
      form.replace(/^.* /, '').toLowerCase(),
    );
    const isIn = (text: string) =>
      words.some((word) => word.length > 1 && text.toLowerCase().includes(word));
    return isIn(request) && isIn(dutyOf(it)) && !rest.map(dutyOf).some(isIn);
  };
  const isTelling = !it.draw.has('It') && ['Unit', 'Cost', 'Topic'].some(tells);
  const all = [...rest, it];
  return request.includes(it.name) || isTelling ? project.chance.shuffled(all) : all;
}

const topicOf = ({ name }: Made) => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();

function useOf(project: Project, it: Made, kind: string, rest?: Made[]): Order {
  const { tongue: language } = project;
  const isTable = kind === 'table' || kind === 'totals';
  const { text, facts, code } = it.draw.set({ New: project.file('csv') }).sentence(kind);
  const all = among(project, it, [...facts, text].join(' '), rest);
  const product = { kind: isTable ? 'rows' : 'call', language } as const;
  const before = facts.find((fact) => !it.facts.includes(fact)) ?? all.at(-1)?.text;
  const commission = project.commission(product, text, [], {
    ...{ defined: all.map(dutyOf), background: it.facts },
    ...(isTable && { before }),
  });
  return {
    ...{ commission, code: scriptOf(it.draw.named(code), language) },
    ...{ aim: isTable ? 'results' : 'call', atHand: atHandOf(project, all) },
  };
}

export const callOfFormula = (project: Project, it = formula(project)) =>
  useOf(project, it, 'call');

export const tableOfFormula = (project: Project, it = formula(project)) =>
  useOf(project, it, 'table');

export function callWithResult(project: Project, it = formula(project)): Order {
  const result = project.result();
  it.draw.set({ Result: result });
  return amended(useOf(project, it, 'handed'), { results: [result] });
}

export function callWithArguments(project: Project): Order {
  const it = made(project.draw(), 'value', 'first');
  const { given, call } = callOf(it);
  it.draw.set({
    Topic: topicOf(it),
    Call: call,
    Arguments: given.join(project.language === 'en' ? ' and ' : ' und '),
  });
  return useOf(project, it, 'trial');
}

export function callOnTable(project: Project): Order {
  const it = onTable(project, 'first');
  it.draw.set({ Topic: topicOf(it) });
  const rest = project.chance.is(0.6) ? [onTable(project, 'next')] : [];
  const order = useOf(project, it, 'lookup', rest);
  const defined = it.draw.has('It')
    ? order.commission.defined
    : project.chance.shuffled(order.commission.defined);
  return amended(order, { defined, tables: [project.table] });
}

export function tableOfTotals(project: Project): Order {
  const it = { ...onTable(project, 'first'), draw: project.drawOnTable(true) };
  return amended(useOf(project, it, 'totals', []), { tables: [project.table] });
}

/** The request has a word for a figure that only an earlier function explains. */
export function onEarnings(project: Project): Order {
  const draw = project.drawOnTable(false);
  const it = made(draw.set({ Name: draw.slot('Earner') }), 'earning', 'first');
  const counting = made(project.drawOnTable(false), 'filed', 'next');
  const rest = counting.notation.includes(' * ') ? [] : [counting];
  const order = project.chance.is(0.5)
    ? useOf(project, it, 'earned', rest)
    : scriptOrder(project, project.drawOnTable(true).set({ Other: it.name }), 'earnings', 'reader');
  const defined = project.chance.shuffled([it, ...rest]).map(dutyOf);
  return amended(order, { defined, tables: [project.table] });
}
