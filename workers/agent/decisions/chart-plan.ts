/** What goes into a chart or a dashboard. Code works out the figures, and draws them. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import { CHART_TYPES, type Figure } from '../artifacts/charts/chart.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { calling, type Coaching, type Decision } from './decision.ts';
import { merged, oneOf, periodGroups, promptFrom, tablePrompt, termsFor } from './table-terms.ts';
import type { QueryPart, Terms } from './table-terms.ts';

type Part = QueryPart & { type?: Figure['type'] };

const example = (request: string, columns: string[], reply: string, ...found: string[]) => ({
  prompt: tablePrompt(`Request: ${request}`, columns, found),
  reply,
});

const CHART: Coaching = {
  instructions: 'Plan the chart.',
  examples: [
    example('Plot the depth over time', ['Day', 'Buoy', 'Depth'], 'line: SUM([Depth]) BY [Day]'),
    example(
      'Kreisdiagramm: Wie viele Hunde je Rasse?',
      ['Name', 'Rasse', 'Alter'],
      'pie: COUNT(*) BY [Rasse]',
    ),
    example(
      'Diagramm der Stunden von Sam pro Monat',
      ['Start', 'Wer', 'Stunden'],
      "bar: SUM([Stunden]) BY MONTH([Start]) WHERE [Wer] = 'Sam'",
      "[Wer] = 'Sam'",
    ),
    example('Graph the mean age per club', ['Player', 'Club', 'Age'], 'bar: AVG([Age]) BY [Club]'),
    example('Chart the fees by room', ['Date', 'Room', 'Fee'], 'bar: SUM([Fee]) BY [Room]'),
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

function figureOf({ numeric }: Terms): Grammar<Part> {
  const of = (text: string, operation: Part['operation']) =>
    sequence<Part>(literal(`${text}(`, { operation }), oneOf(numeric, 'column'), ')');
  return choice([
    of('SUM', 'sum'),
    of('AVG', 'average'),
    literal('COUNT(*)', { operation: 'count' }),
  ]);
}

/** A column of figures is something to split by only where the table has nothing else. */
function groupOf(terms: Terms): Grammar<Part> {
  const { columns, lead } = terms;
  const named = lead.columns.filter(({ type }) => type === 'number');
  const fitting = columns.filter(
    (column, at) =>
      column.type !== 'number' ||
      (named.length > 1 && named.includes(column)) ||
      (at === 0 && !(named.includes(column) && columns.some(({ type }) => type !== 'number'))),
  );
  return choice([oneOf(fitting, 'group'), ...periodGroups(terms)]);
}

function planning(name: string, { request }: Situation, terms: Terms, coaching: Coaching) {
  return {
    ...{ name, coaching, maxTokens: 120 },
    prompt: promptFrom(`Request: ${request}`, terms),
    callable: [name],
    reminder: 'Reply with one plan in the form of the examples.',
  };
}

export function chartPlan(situation: Situation, file: string | null): Decision {
  const terms = termsFor(situation, file);
  const type = choice(CHART_TYPES.map((name) => literal<Part>(`${name}: `, { type: name })));
  return constrained<Part>({
    ...planning('chart', situation, terms, CHART),
    grammar: sequence(type, figureOf(terms), ' BY ', groupOf(terms), optional(terms.where)),
    interpret: (parts) => calling('chart', parts.reduce(merged, { file: terms.lead.file.name })),
  });
}

export function dashboardPlan(situation: Situation, file: string | null): Decision {
  const terms = termsFor(situation, file);
  const group = groupOf(terms);
  const more = optional(sequence(', ', group));
  return constrained<Part>({
    ...planning('dashboard', situation, terms, DASHBOARD),
    grammar: sequence(figureOf(terms), ' BY ', group, more, more, optional(terms.where)),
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
