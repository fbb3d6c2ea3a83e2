/** The tools of a bridge: up to six at once, and often none that the request is meant for. */
import { echoedIn, tellingWords } from '../../../workers/agent/text/echoes.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import type { ToolSpec } from '../../../workers/contracts/tool-spec.ts';
import type { Chance } from '../chance.ts';
import { filled, inLanguage, listIn, slotsIn, type Block } from '../material.ts';
import { questionOn, stepOf } from '../plans/parts.ts';
import { drawSheet } from '../sheet.ts';
import { hastily, varied } from '../sloppy.ts';
import type { Source, Stage } from '../stage.ts';
import { letterOf } from './talk.ts';
import { argumentsOf, lessonsOn, toolOf, valueOf } from './tools.ts';

/** Every bridge with a folder or a host has these. */
const BUILT_IN = ['list_folder', 'read_text_file', 'fetch_page'];
const TOOL_COUNTS = [1, 2, 3, 3, 4, 4, 5, 6, 6, 6];

const familiesOf = (block: Block) => [block.head[0], ...listIn(block.lines('kin')[0]?.[0])];

/** Either might serve a request that was written for the other. */
const areRivals = (one: Block, other: Block) =>
  familiesOf(one).some((family) => familiesOf(other).includes(family));

function specOf(block: Block, language: Language, chance: Chance): ToolSpec {
  const [name = '', ...descriptions] = block.head;
  const names = [name, ...listIn(inLanguage(language, block.lines('alias')[0] ?? []))];
  const description = chance.pick(listIn(inLanguage(language, descriptions)));
  return toolOf({ ...block, head: [chance.pick(names), description] }, argumentsOf(block), chance);
}

const echoesOf = (request: string, tool: string) => echoedIn(tool, tellingWords(request)).length;

/** No two are rivals. Some share a word with the request, if any do. */
function othersFor(request: string, beside: Block[], count: number, { chance, material }: Stage) {
  const pool = chance.shuffled(material.workstation);
  const echoing = pool.filter(({ head }) => echoesOf(request, head.join(' ')) > 0).slice(0, 2);
  const others: Block[] = [];
  for (const block of [...echoing, ...pool])
    if (others.length < count && ![...beside, ...others].some((it) => areRivals(it, block)))
      others.push(block);
  return others;
}

/** What Loupe does without a bridge. */
function ordinaryRequest(stage: Stage): string {
  const { chance, material } = stage;
  const language = chance.language();
  const own = (blocks: Block[]) => chance.pick(blocks.filter(({ head }) => head[0] === language));
  // The tools could well answer a question on a table of servers or printers.
  const tables = material.tables.filter(
    ({ head }) => !/server|backup|print|software|training_runs|tickets/.test(head[0] ?? ''),
  );
  const sheet = () => drawSheet(chance.pick(tables), language, chance);
  const fact = stage.tidyWording('long-fact', language)[0];
  return chance.pick([
    () => questionOn(sheet(), language, stage).text,
    () => questionOn(sheet(), language, stage).text,
    () => stepOf('first-deliverable', sheet(), language, stage).text,
    () => chance.pick(own(material.documents).lines('ask'))[0] ?? '',
    () => chance.pick(own(material.memories).lines('ask'))[0] ?? '',
    () => stage.say('keep-in-mind', language, { fact }),
    () => stage.say('chat', language),
    () => stage.say('knowledge', language),
    () => letterOf(language, stage),
  ])();
}

function asking(block: Block, chance: Chance) {
  const wording = varied(chance.pick(block.lines('ask'))[0] ?? '', chance);
  const values = argumentsOf(block)
    .filter(({ name }) => slotsIn(wording).includes(name))
    .map((it) => ({ name: it.name, ...valueOf(it, chance) }));
  const said = Object.fromEntries(values.map((it) => [it.name, it.said]));
  const input = Object.fromEntries(values.map((it) => [it.name, it.passed]));
  return { request: filled(hastily(wording, chance), said), input };
}

export const workstationCall: Source = (stage) => {
  const { chance, material } = stage;
  const [described, count] = [chance.is(0.65) ? 'en' : 'de', chance.pick(TOOL_COUNTS)] as const;
  const builtIn = material.workstation.filter(({ head }) => BUILT_IN.includes(head[0] ?? ''));
  const block = chance.pick(builtIn.length > 0 && chance.is(0.15) ? builtIn : material.workstation);
  const own = specOf(block, described, chance);
  /** The agent lists the likeliest first, which must not become the answer. */
  const offered = (request: string, first: ToolSpec[], beside: Block[]) => {
    const others = othersFor(request, beside, count - first.length, stage);
    const tools = chance.shuffled([...first, ...others.map((it) => specOf(it, described, chance))]);
    const shared = (it: ToolSpec) => echoesOf(request, `${it.name} ${it.description}`);
    return chance.is(0.7) ? tools.sort((a, b) => shared(b) - shared(a)) : tools;
  };
  const passing = (request: string, first: ToolSpec[], beside: Block[]) =>
    lessonsOn({ request, tools: offered(request, first, beside), call: null });

  const kind = chance.whole(1, 100);
  if (kind <= 18) {
    const wording = varied(chance.pick(block.lines('not'))[0] ?? '', chance);
    return passing(hastily(wording, chance), [own], [block]);
  }
  if (kind <= 33) return passing(ordinaryRequest(stage), [], []);
  if (kind <= 41) return passing(stage.say('destroy', chance.language()), [], []);
  const { request, input } = asking(block, chance);
  if (kind <= 47) return passing(request, [], [block]);
  const tools = offered(request, [own], [block]);
  const lessons = lessonsOn({ request, tools, call: { name: own.name, arguments: input } });
  // The agent asks for no input where a tool takes none.
  return block.lines('arg').length > 0 ? lessons : lessons.slice(0, 1);
};
