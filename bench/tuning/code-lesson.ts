/** Apart from its source, as the build needs it before `#tuning` exists. */
import { messagesOf } from '../../workers/agent/context/prompt.ts';
import {
  commissioned,
  SOURCE_CODE,
  type Commission,
} from '../../workers/agent/decisions/commission.ts';
import { calling, tunedForm } from '../../workers/agent/decisions/decision.ts';
import type { Lesson } from './episode.ts';

/** No grammar holds the reply. That it runs, and does what was asked, is tested on the material. */
export function codeLesson(commission: Commission, reply: string): Lesson {
  const plain = {
    ...{ name: SOURCE_CODE, prompt: { evidence: [], task: '' }, grammar: null, maxTokens: 0 },
    coaching: { instructions: '', examples: [] },
    parse: (code: string) => calling('source', { code }),
  };
  const decision = tunedForm(commissioned(plain, commission));
  return { decision, messages: messagesOf(decision), reply };
}
