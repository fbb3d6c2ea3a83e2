/** Replies that come from the log or from the user, in a model's place. */
import type { Completion, Model, ModelInfo } from '../../contracts/completion.ts';
import type { Task } from '../loop/task.ts';

const NO_USAGE = { promptTokens: 0, cachedTokens: 0, completionTokens: 0, estimated: false };

export const completionOf = (text: string, finish: Completion['finish'] = 'stop'): Completion => ({
  text,
  finish,
  usage: NO_USAGE,
  timing: { promptMs: 0, outputMs: 0 },
});

/** It keeps the model's adapter and window, so it is asked the very question that the model was. */
export function standingIn(
  info: ModelInfo,
  name: string,
  reply: () => Completion,
  countTokens: Model['countTokens'] = () => Promise.resolve({ tokens: 0, estimated: true }),
): Model {
  return {
    info: { ...info, library: 'replay', name },
    countTokens,
    complete: () => Promise.resolve().then(reply),
  };
}

/** The task, in which the user's text is the next reply. */
export function withReply(task: Task, text: string): Task {
  let isGiven = false;
  const give = () => {
    isGiven = true;
    return completionOf(text);
  };
  return {
    ...task,
    async modelFor(role) {
      const model = await task.modelFor(role);
      return isGiven
        ? model
        : standingIn(model.info, 'Edited reply', give, (it) => model.countTokens(it));
    },
  };
}
