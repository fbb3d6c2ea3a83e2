/** Which of the bridge's tools a decision shows. These are candidates: the model picks, or passes. */
import type { BridgeTool } from '../../contracts/bridge.ts';
import { echoedIn, tellingWords } from '../text/echoes.ts';

export const MOST_TOOLS = 6;

export const ADDRESS =
  /\bhttps?:\/\/[^\s<>"“”`]*[^\s<>"“”`'.,;:!?)]|\bwww\.[^\s<>"“”`]*[^\s<>"“”`'.,;:!?)]/giu;

/** The name of an argument that takes one file. */
export const FILE_KEY = /^(?:path|file|file_?(?:name|path)|pfad|datei)$/i;

export interface Listed {
  tool: BridgeTool;
  /** How many of the request's words its name and descriptions have. An address counts as one. */
  shared: number;
}

function textOf({ name, description = '', parameters }: BridgeTool): string {
  const inputs = Object.values(parameters.properties ?? {}).flatMap((spec) => spec.enum ?? []);
  return [name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '), description, ...inputs].join(' ');
}

/** The likeliest first. A word that few tools have says more than one that most have. */
export function shortlist(request: string, offered: BridgeTool[]): Listed[] {
  const tools = offered.filter(({ source }) => source !== 'line');
  const words = request.replace(ADDRESS, ' ');
  const asked = tellingWords(words);
  const echoes = tools.map((tool) => [
    ...echoedIn(textOf(tool), asked),
    ...(tool.source === 'web' && words !== request ? ['://'] : []),
  ]);
  const weightOf = (word: string) => 1 / echoes.filter((some) => some.includes(word)).length;
  return tools
    .map((tool, at) => {
      const own = echoes[at] ?? [];
      return { tool, shared: own.length, weight: own.reduce((sum, it) => sum + weightOf(it), 0) };
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TOOLS);
}
