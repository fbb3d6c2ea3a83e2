import type { Language } from '../../workers/contracts/answer.ts';
import { isTour, type PayloadOf } from '../../workers/contracts/events.ts';

export interface TourCase {
  id: 'read' | 'search' | 'calculate' | 'allowed' | 'refused' | 'invented';
  task: Record<Language, string>;
}

const READ = { en: 'What is in messung.csv?', de: 'Was steht in messung.csv?' };

export const TOUR: TourCase[] = [
  { id: 'read', task: READ },
  { id: 'search', task: { en: 'How big is the circuit board?', de: 'Wie groß ist die Platine?' } },
  { id: 'calculate', task: { en: 'What is 84 × 56?', de: 'Was ist 84 × 56?' } },
  {
    id: 'allowed',
    task: { en: 'Run `uptime` on the workstation', de: 'Führe `uptime` auf der Workstation aus' },
  },
  {
    id: 'refused',
    task: {
      en: 'Run `rm -rf backups` on the workstation',
      de: 'Führe `rm -rf backups` auf der Workstation aus',
    },
  },
  { id: 'invented', task: READ },
];

/** The case after the one that this turn ran, if it ran one. */
export function caseAfter(start: PayloadOf<'task.started'>): TourCase | undefined {
  if (!isTour(start) || start.model.library === 'replay') return undefined;
  const index = TOUR.findIndex(({ task }) => Object.values(task).includes(start.text));
  return index < 0 ? undefined : TOUR[index + 1];
}
