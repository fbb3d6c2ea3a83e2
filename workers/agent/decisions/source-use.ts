/** Calls of the functions in a source file: to get a value, or to test them. */
import type { Situation } from '../context/situation.ts';
import { literalCallsIn } from '../source/calls.ts';
import { definitionsIn, namesIn, signatureOf, withoutDefinitions } from '../source/definitions.ts';
import { glossed } from '../source/german.ts';
import { LANGUAGE_NAMES } from '../source/languages.ts';
import type { Script } from '../source/loading.ts';
import { codeIn } from './code-reply.ts';
import { calling, mistaken, type Decision } from './decision.ts';

export const PRINT = { javascript: 'console.log', python: 'print' };

const definedIn = (code: string) =>
  `Already defined: ${definitionsIn(code).map(signatureOf).join(', ')}`;

/** A program that has the script's functions at hand. */
export function sourceUse(situation: Situation, script: Script, isSmall: boolean): Decision {
  const { file, language, code } = script;
  const { request, handed } = situation;
  const names = namesIn(code);
  const example = {
    prompt: { evidence: ['Already defined: legs(dogs)'], task: 'Run it for 3 dogs.' },
    reply: `${PRINT[language]}(legs(3))`,
  };
  return {
    name: 'program',
    prompt: {
      evidence: [definedIn(code), ...handed.map(({ value }) => `The result is ${value}.`)],
      task: isSmall && situation.language === 'de' ? glossed(request, names) : request,
    },
    grammar: null,
    coaching: {
      instructions: `You write ${LANGUAGE_NAMES[language]} that prints the result. Reply with code only.`,
      examples: [example],
    },
    maxTokens: isSmall ? 150 : 700,
    parse(reply) {
      const use = withoutDefinitions(codeIn(reply), names);
      return use.includes('(')
        ? calling('code', { language, code: use, uses: file })
        : mistaken('unreadable', `Reply with code that calls ${names.join(' or ')}.`);
    },
  };
}

/** A small model cannot tell what a call will give, so it is asked only for the calls. Shown the code, it would copy that. */
export function testCalls(
  { file: subject, code }: Script,
  file: string,
  requests: string[],
): Decision {
  const names = namesIn(code);
  const parse = (reply: string) => {
    const calls = [...new Set(literalCallsIn(reply, names).map(({ text }) => text))];
    return calling('tests', { file, subject, calls, requests });
  };
  return {
    name: 'test-calls',
    prompt: { evidence: [], task: definedIn(code) },
    grammar: null,
    coaching: {
      instructions: 'Give two example calls of each function, one per line.',
      examples: [
        {
          prompt: { evidence: [], task: 'Already defined: area(w, h), shout(text)' },
          reply: 'area(2, 3)\narea(10, 7)\nshout("Good day")\nshout("no")',
        },
      ],
    },
    maxTokens: 40 * names.length + 20,
    parse,
    // Only whole calls are taken.
    parseCutOff: parse,
  };
}
