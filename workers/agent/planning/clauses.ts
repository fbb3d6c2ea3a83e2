/** How a piece of a request is built, in English or German. */
import { wordsOf } from '../text/words.ts';
import { wishIn } from './formats.ts';

export const QUESTION =
  /^(?:(?:in|on|at|for|of|by|to|bei|an|für|mit|von|aus) )?(?:wh(?:at|ich|o|om|ose|en|ere|y)|how|can|could|would|will|w(?:as|ie|ieviele?|e[rnm]|ann|o|ofür|omit|ovon|oher|arum|elche\p{L}?)|kannst|könntest|würdest)\b/iu;
export const POLITE = /\b(?:(?:can|could|would) you|(?:kannst|könntest|würdest) du)\b/i;
export const YES_OR_NO = /^(?:is|are|do|does|did|has|have|ist|sind|gibt|hat|haben)\b/i;

/** A sentence that opens with its subject states something, unless that is a wish. */
const STATEMENT =
  /^(?:i|we|he|she|it|they|this|that(?! of\b)|these|there|here|my|our|ich|wir|er|es|das ist|das sind|hier|mein\p{L}*|unser\p{L}*)\b/iu;
const COURTESY =
  /^(?:thanks?|(?:vielen )?danke?|hi|hello|hallo|sorry)\b\W*(?:\w\S*(?: \S+){0,2} ?)?$/i;
const WISH =
  /\b(?:need|want|like|wonder|should|br[aä]uch|benötig|möchte|will|woll|hätte|wüsste|soll|interessier)/i;

export const isStatement = (piece: string) =>
  (STATEMENT.test(piece) || COURTESY.test(piece)) && !WISH.test(piece);

/** A word, and then its object: "count them", "work out the mean", "zeig mir". */
const VERB_FIRST =
  /^(?:(?:please|now|just|also|bitte|jetzt) )?\p{L}+ (?:(?:out|up|down|off|bitte|noch|auch|außerdem|dann|mal) )?(?:\d+|ich|the|an?|me|us|it|them|em|that|this|those|these|both|all|my|our|every\p{L}*|each|how|wh\p{L}+|mir|dir|uns|es|sie|das|die|den|eine?[mn]?|alles?|beide[sn]?|meine?n?|d(?:ar?|r)(?:aus|von|zu|auf))\b/iu;
const VERB_LAST = /^(?:\S+ ){1,12}\p{Ll}{3,}(?:en|ern|eln)(?:[.!]?$|, (?:w|ob))/u;

export const isQuestion = (piece: string) => QUESTION.test(piece) && !POLITE.test(piece);

/** Who, where, when and why: no sum on the figures before can answer those. */
export const asksForNoFigure = (piece: string) =>
  /^(?:who|whose|where|when|why|we[mnr]|wo|wann|warum)\b/i.test(piece);

/** Whether it is built as an order, a wish or a question is. */
export const isClause = (piece: string) =>
  QUESTION.test(piece) ||
  VERB_FIRST.test(piece) ||
  VERB_LAST.test(piece) ||
  /^\p{Ll}+ (?:aus|nach|heraus|raus), (?:w|ob)/u.test(piece) ||
  (STATEMENT.test(piece) && WISH.test(piece));

const SETTING =
  /^(?:from|in|for|using|with|of|on|at|among|since|during|according|based|aus|für|mit|bei|im|von|laut|seit|unter)(?: \S+){1,5}$/i;

/** "From sales.csv" and "In May" only set the scene for what follows. */
export const isSetting = (piece: string) =>
  SETTING.test(piece) && !QUESTION.test(piece) && !VERB_LAST.test(piece);

const GROUPED = /\S (?:per|by|for each|je|pro|nach) \S/i;
const FIGURE =
  /^(?:the|d(?:ie|as|e[nr])) (?:total|sum|average|mean|number|count|\p{L}+est|most|least|gesamt|summe|anzahl|durchschnitt|mittel|\p{L}+sten? )/iu;

/** "The value per shop and the count per town" are two results under one verb. */
export const isFurtherFigure = (before: string, piece: string) =>
  !/\b(?:between|zwischen)\b/i.test(before) &&
  !/^(?:by|per|je|pro|nach|sorted|grouped|sortiert)\b/i.test(piece) &&
  GROUPED.test(piece) &&
  (GROUPED.test(before) || FIGURE.test(piece));

const CHART = /\b(?:chart|graph|plot|dashboard)s?\b|diagram|grafik\b|schaubild/i;

export const namesChart = (piece: string) => CHART.test(piece);

/** "A pie chart of it" and "as an Excel file" ask for something with no verb at all. */
export const namesProduct = (piece: string) =>
  namesChart(piece) || !!wishIn(piece, [], new Set())?.isPlain;

/** How a later piece may speak of a chart that an earlier one asked for in other words. */
export const CHART_WORDS = wordsOf('chart graph plot diagram diagramm grafik schaubild dashboard');
