/** What goes into a chart or a dashboard. Code works out the figures, and draws them. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import { CHART_TYPES, type Figure } from '../artifacts/charts/chart.ts';
import type { Situation } from '../context/situation.ts';
import type { Column } from '../tables/table.ts';
import { constrained } from './constrained.ts';
import { calling, type Coaching, type Decision, type Prompt } from './decision.ts';
import {
  DATE_UNITS,
  merged,
  oneOf,
  periodGroups,
  promptFrom,
  tablePrompt,
  termsFor,
} from './table-terms.ts';
import type { QueryPart, Terms } from './table-terms.ts';
import { widePrompt, wideTerms } from './wide-terms.ts';

type Part = QueryPart & { type?: Figure['type'] };

const example = (request: string, columns: string[], reply: string, ...found: string[]) => ({
  prompt: tablePrompt(`Request: ${request}`, columns, found),
  reply,
});

const CHART: Coaching = {
  instructions: 'Plan the chart.',
  examples: [
    example('Graph the mean age per club', ['Player', 'Club', 'Age'], 'bar: AVG([Age]) BY [Club]'),
    example('Plot the depth over time', ['Day', 'Buoy', 'Depth'], 'line: SUM([Depth]) BY [Day]'),
    example(
      'Kreis: Wie viele Hunde je Rasse?',
      ['Name', 'Rasse', 'Alter'],
      'pie: COUNT(*) BY [Rasse]',
    ),
    example('Chart the fees by room', ['Date', 'Room', 'Fee'], 'bar: SUM([Fee]) BY [Room]'),
    example(
      'Diagramm der Stunden von Sam pro Monat',
      ['Start', 'Wer', 'Stunden'],
      "bar: SUM([Stunden]) BY MONTH([Start]) WHERE [Wer] = 'Sam'",
      "[Wer] = 'Sam'",
    ),
    example(
      'A line of the cost per month',
      ['Date', 'Pet', 'Cost'],
      'line: SUM([Cost]) BY MONTH([Date])',
    ),
    example(
      'Ein Diagramm: Miete je Haus',
      ['Fällig', 'Haus', 'Miete'],
      'bar: SUM([Miete]) BY [Haus]',
    ),
    example(
      'Diagramm der Miete pro Monat',
      ['Fällig', 'Haus', 'Miete'],
      'bar: SUM([Miete]) BY MONTH([Fällig])',
    ),
  ],
};

const DASHBOARD: Coaching = {
  instructions: 'Plan the dashboard: one figure, and up to three columns to split it by.',
  examples: [
    example(
      'Bericht über die Mitglieder',
      ['Name', 'Ort', 'Sparte'],
      'COUNT(*) BY [Ort], [Sparte]',
    ),
    example('Report on the hours per team', ['Team', 'Task', 'Hours'], 'SUM([Hours]) BY [Team]'),
    example(
      'Build me a dashboard',
      ['Date', 'No', 'Room', 'Host', 'Fee'],
      'SUM([Fee]) BY MONTH([Date]), [Room], [Host]',
    ),
  ],
};

const COUNT = literal<Part>('COUNT(*)', { operation: 'count' });

/** Where the request names a column of numbers, that is what it wants measured. */
function figureOf({ numeric, lead }: Terms): Grammar<Part> {
  const of = (text: string, operation: Part['operation']) =>
    sequence<Part>(literal(`${text}(`, { operation }), oneOf(numeric, 'column'), ')');
  const isNamed = lead.columns.some(({ type }) => type === 'number');
  return choice([of('SUM', 'sum'), of('AVG', 'average'), ...(isNamed ? [] : [COUNT])]);
}

/** A column of numbers is an axis only if it comes first, or if the request names two. */
function groupOf(terms: Terms, among: Column[], units: Terms['units']): Grammar<Part> {
  const { columns, lead } = terms;
  const named = lead.columns.filter(({ type }) => type === 'number');
  const fitting = among.filter(
    (column) =>
      column.type !== 'number' ||
      (named.includes(column) ? named.length > 1 : column === columns[0]),
  );
  return choice([oneOf(fitting, 'group'), ...periodGroups(terms, units)]);
}

const TYPE = choice(CHART_TYPES.map((name) => literal<Part>(`${name}: `, { type: name })));

/** What the model is shown, and what it may measure and split by. */
interface Scope {
  terms: Terms;
  prompt: Prompt;
  figure: Grammar<Part>;
  group: Grammar<Part>;
}

function narrowScope({ request }: Situation, terms: Terms, group: Grammar<Part>): Scope {
  return {
    terms,
    group,
    figure: figureOf(terms),
    prompt: promptFrom(`Request: ${request}`, terms),
  };
}

function wideScope(situation: Situation, file: string | null): Scope {
  const terms = wideTerms(situation, file);
  return {
    terms,
    prompt: widePrompt(`Request: ${situation.request}`, terms),
    figure: choice([figureOf(terms), COUNT]),
    group: choice([oneOf(terms.groups, 'group'), ...periodGroups(terms, terms.units)]),
  };
}

function planning(name: string, { prompt }: Scope, coaching: Coaching) {
  const reminder = 'Reply with one plan in the form of the examples.';
  return { name, prompt, coaching, reminder, maxTokens: 120, callable: [name] };
}

function chartIn(scope: Scope): Decision {
  const { terms, figure, group } = scope;
  return constrained<Part>({
    ...planning('chart', scope, CHART),
    grammar: sequence(TYPE, figure, ' BY ', group, optional(terms.where)),
    interpret: (parts) => calling('chart', parts.reduce(merged, { file: terms.lead.file.name })),
  });
}

export function chartPlan(situation: Situation, file: string | null): Decision {
  const terms = termsFor(situation, file);
  // What the request names, it wants on the axis, unless that is there for a condition.
  const axes = terms.groups.filter(
    ({ name }) => !terms.found.some(({ condition }) => condition.column === name),
  );
  const axis =
    axes.length + terms.units.length > 0
      ? groupOf(terms, axes, terms.units)
      : groupOf(terms, terms.columns, [...DATE_UNITS]);
  return {
    ...chartIn(narrowScope(situation, terms, axis)),
    whenTuned: () => chartIn(wideScope(situation, file)),
  };
}

function dashboardIn(scope: Scope): Decision {
  const { terms, figure, group } = scope;
  const more = optional(sequence(', ', group));
  return constrained<Part>({
    ...planning('dashboard', scope, DASHBOARD),
    grammar: sequence(figure, ' BY ', group, more, more, optional(terms.where)),
    interpret(parts) {
      const rest = parts.filter((part) => !part.group);
      const groups = [...new Set(parts.filter((part) => part.group))];
      return calling('dashboard', {
        ...rest.reduce(merged, { file: terms.lead.file.name }),
        groups,
      });
    },
  });
}

export function dashboardPlan(situation: Situation, file: string | null): Decision {
  const terms = termsFor(situation, file);
  return {
    ...dashboardIn(narrowScope(situation, terms, groupOf(terms, terms.columns, [...DATE_UNITS]))),
    whenTuned: () => dashboardIn(wideScope(situation, file)),
  };
}
