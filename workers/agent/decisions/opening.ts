import type { Situation } from '../context/situation.ts';
import type { Tool } from '../tools/tool.ts';
import type { Decision } from './decision.ts';
import { AN_ANSWER, goal, goalsFor } from './goal.ts';
import { routeAmong, tunedRoute } from './route.ts';

/**
 * A task's goal. A tuned model is asked for the route at once, with the goals among the offers, which
 * saves a call: any other offer means that the goal is an answer, and stands as its reply on the route.
 */
export function opening(situation: Situation, tools: Tool[], mayBeOnText: boolean): Decision {
  const whenTuned = (): Decision => {
    const goals = goalsFor(situation, tools);
    const [ways, prompt] = tunedRoute(situation, tools, null, mayBeOnText);
    const others = ways.filter((way) => goals.every(({ text }) => text !== way.text));
    const offers = goals.flatMap((it) =>
      it === AN_ANSWER ? others.map(({ text }) => ({ ...it, text })) : it,
    );
    return { ...routeAmong(offers, prompt), name: 'goal', form: 'route' };
  };
  return { ...goal(situation, tools), form: 'route', whenTuned };
}
