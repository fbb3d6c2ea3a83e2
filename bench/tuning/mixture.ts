/** What the data is made of. */
import { Unteachable } from './episode.ts';
import {
  amountsDelivery,
  amountsForAsMany,
  amountsPlan,
  amountsRequest,
  besideAmounts,
  headCount,
} from './sources/amounts.ts';
import { misleadingFile, wrongTable } from './sources/astray.ts';
import { calculation } from './sources/calculations.ts';
import { chain, chainInChat, handedCalculation, message, pointingStep } from './sources/chains.ts';
import { chart, dashboard } from './sources/charts.ts';
import {
  aimOfOrder,
  aimOfRequest,
  ordersInPlan,
  partsOfOrders,
  writtenCode,
} from './sources/code.ts';
import { documentQuestion } from './sources/documents.ts';
import { errand } from './sources/errands.ts';
import { formField } from './sources/fields.ts';
import { amountsForPeople, peopleCounted } from './sources/guests.ts';
import { categories, extraction } from './sources/jobs.ts';
import {
  lookAlike,
  lookAlikeChange,
  lookAlikeHanded,
  lookAlikeNote,
} from './sources/look-alikes.ts';
import { measureQuestion } from './sources/measures.ts';
import { forgetting, recalling, recallingInVain, remembering } from './sources/memories.ts';
import { outputLine } from './sources/outputs.ts';
import { byCategory, delivering, skill, steering } from './sources/plan-questions.ts';
import { oneStep, plan } from './sources/plans.ts';
import { sourcePlan, sourceRequest } from './sources/programs.ts';
import { bankLine, listItem } from './sources/sorting.ts';
import {
  handedQuestion,
  namedRows,
  quarterQuestion,
  unsignedSpending,
} from './sources/table-variants.ts';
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
import { workstationCall } from './sources/workstation.ts';
import type { Source } from './stage.ts';

const DRAWS = 4;

/** For a source whose wordings fit only some tables or files. */
const redrawn =
  (source: Source): Source =>
  async (stage) => {
    for (let left = DRAWS - 1; left > 0; left--) {
      try {
        return await source(stage);
      } catch (thrown) {
        if (!(thrown instanceof Unteachable)) throw thrown;
      }
    }
    return source(stage);
  };

/** With the number of tasks that are drawn for training. A new decision adds its source here. */
export const SOURCES: Record<string, [source: Source, tasks: number]> = {
  tables: [tableQuestion, 50_000],
  measures: [measureQuestion, 12_000],
  'follow-ups': [followUp, 2200],
  charts: [chart, 1600],
  dashboards: [dashboard, 600],
  documents: [documentQuestion, 17_000],
  'misleading files': [misleadingFile, 2400],
  'wrong tables': [wrongTable, 1600],
  outputs: [outputLine, 2000],
  tools: [toolCall, 8000],
  workstation: [workstationCall, 6000],
  categories: [categories, 800],
  'bank lines': [bankLine, 8000],
  'list items': [listItem, 4500],
  extraction: [extraction, 800],
  fields: [formField, 4500],
  errands: [errand, 6500],
  calculations: [calculation, 4000],
  remembering: [remembering, 3200],
  recalling: [recalling, 9000],
  'recalling in vain': [recallingInVain, 900],
  forgetting: [forgetting, 1200],
  'look-alikes': [lookAlike, 5000],
  'look-alike changes': [lookAlikeChange, 1000],
  'look-alike notes': [lookAlikeNote, 1600],
  plans: [plan, 3000],
  'one step': [oneStep, 4600],
  deliveries: [delivering, 1200],
  steering: [steering, 1200],
  skills: [skill, 900],
  'by category': [byCategory, 700],
  talk: [smallTalk, 4000],
  knowledge: [generalKnowledge, 3600],
  'after a miss': [afterMiss, 900],
  letters: [letter, 1400],
  notes: [ownNote, 400],
  pasted: [mannerOfPasted, 700],
  manners: [mannerOfFile, 2800],
  amounts: [amountsRequest, 20_000],
  'amounts for as many': [amountsForAsMany, 900],
  'head counts': [headCount, 900],
  'people counted': [peopleCounted, 2400],
  'amounts for people': [amountsForPeople, 2400],
  'beside amounts': [redrawn(besideAmounts), 3600],
  'amounts in plans': [amountsPlan, 2400],
  'amounts in files': [amountsDelivery, 500],
  chains: [chain, 4000],
  'pointing steps': [redrawn(pointingStep), 12_000],
  messages: [message, 2400],
  'chains in chat': [chainInChat, 1500],
  'handed figures': [redrawn(handedCalculation), 4500],
  'handed values': [redrawn(handedQuestion), 7000],
  'handed names': [lookAlikeHanded, 1000],
  'source files': [sourceRequest, 2000],
  'source files in plans': [sourcePlan, 1200],
  code: [writtenCode, 28_000],
  'aims of requests': [redrawn(aimOfRequest), 4500],
  'aims of orders': [aimOfOrder, 2500],
  'parts of orders': [redrawn(partsOfOrders), 3500],
  'orders in plans': [redrawn(ordersInPlan), 900],
  'named rows': [redrawn(namedRows), 7000],
  quarters: [redrawn(quarterQuestion), 1500],
  'unsigned spending': [redrawn(unsignedSpending), 900],
};

/** Replies that the tasks give too often, and the share that is kept, after such a prompt or any. */
export const THINNED: [decision: string, reply: RegExp, share: number, prompt?: RegExp][] = [
  ['goal', /^answer$/, 0.13],
  // A question that names nothing of its table is the one that could be taken for talk.
  ['route', /^query\b/, 0.13, /^Found: query /m],
  ['route', /^query\b/, 0.55, /^Found: (?!query )/m],
  ['route', /^(calculate|remember|forget)$/, 0.5],
  ['route', /^amounts$/, 0.45],
  ['talk', /^encyclopedia$/, 0.5],
  ['passage', /^unknown$/, 0.45],
  ['table-query', /^unknown$/, 0.6],
  ['follow-up', /^none$/, 0.35],
];
