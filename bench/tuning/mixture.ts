/** What the data is made of. */
import type { Source } from './stage.ts';
import { documentQuestion } from './sources/documents.ts';
import { errand } from './sources/errands.ts';
import { categories, extraction } from './sources/jobs.ts';
import { bankLine, listItem } from './sources/sorting.ts';
import { forgetting, recalling, recallingInVain, remembering } from './sources/memories.ts';
import { byCategory, delivering, skill, steering } from './sources/plan-questions.ts';
import { oneStep, plan } from './sources/plans.ts';
import { calculation } from './sources/calculations.ts';
import { chart, dashboard } from './sources/charts.ts';
import { measureQuestion } from './sources/measures.ts';
import { followUp, tableQuestion } from './sources/tables.ts';
import {
  afterMiss,
  generalKnowledge,
  letter,
  mannerOfFile,
  mannerOfPasted,
  ownNote,
  smallTalk,
} from './sources/talk.ts';
import { toolCall } from './sources/tools.ts';

/** With the number of tasks that are drawn for training. A new decision adds its source here. */
export const SOURCES: Record<string, [source: Source, tasks: number]> = {
  tables: [tableQuestion, 48_000],
  measures: [measureQuestion, 12_000],
  'follow-ups': [followUp, 2000],
  charts: [chart, 2500],
  dashboards: [dashboard, 1200],
  documents: [documentQuestion, 19_000],
  tools: [toolCall, 17_000],
  categories: [categories, 1800],
  'bank lines': [bankLine, 9000],
  'list items': [listItem, 5000],
  extraction: [extraction, 1600],
  errands: [errand, 9000],
  remembering: [remembering, 6000],
  recalling: [recalling, 8000],
  'recalling in vain': [recallingInVain, 2000],
  forgetting: [forgetting, 2200],
  plans: [plan, 3000],
  'one step': [oneStep, 3000],
  steering: [steering, 800],
  skills: [skill, 800],
  'by category': [byCategory, 600],
  talk: [smallTalk, 1500],
  deliveries: [delivering, 1200],
  calculations: [calculation, 4500],
  knowledge: [generalKnowledge, 2600],
  'after a miss': [afterMiss, 600],
  letters: [letter, 1300],
  notes: [ownNote, 400],
  pasted: [mannerOfPasted, 400],
  manners: [mannerOfFile, 1500],
};

/** Replies that the tasks give too often, and the share of them that is kept. */
export const THINNED: [decision: string, reply: RegExp, share: number][] = [
  ['goal', /^answer$/, 0.2],
  ['route', /^query /, 0.25],
  ['passage', /^unknown$/, 0.55],
  ['follow-up', /^none$/, 0.4],
];
