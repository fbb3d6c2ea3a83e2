import { asking } from '../asking.ts';
import { workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'Answers and a saved table', de: 'Antworten und eine gespeicherte Tabelle' },
  workshop,
  ({ repairs, parts, mechanics, byType, papers }, t, want) => {
    // Another than the teacher, whom the count's answer would otherwise name by chance.
    const asked = mechanics.find((it) => it !== papers.trainer.value) ?? '';
    const own = repairs.filter((it) => it.mechanic === asked);
    return {
      request: t(
        'Who will teach the winter course, according to meeting.txt? What is the highest ' +
          `unit cost in parts.csv? How many repairs did ${asked} do in repairs.csv? Then ` +
          'show me the total price for each bike type, and save that table as takings.csv.',
        'Wer leitet laut protokoll.txt den Winterkurs? Was sind die höchsten Stückkosten in ' +
          `teile.csv? Wie viele Reparaturen hat ${asked} in reparaturen.csv gemacht? Zeig ` +
          'mir dann die Summe der Preise für jeden Radtyp, und speichere diese Tabelle als ' +
          'einnahmen.csv.',
      ),
      wants: [
        want.quote(t('Teacher', 'Kursleitung'), papers.trainer, mechanics),
        want.figure(
          t('Highest unit cost', 'Höchste Stückkosten'),
          Math.max(...parts.map((it) => it.price)),
        ),
        want.figure(
          t('Repairs of the named mechanic', 'Reparaturen des genannten Mechanikers'),
          own.length,
        ),
        want.list(t('Totals', 'Summen'), byType),
        want.table(t('takings.csv', 'einnahmen.csv'), byType),
      ],
    };
  },
);
