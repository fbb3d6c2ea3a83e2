/** Plans, as events and skills hold them. */
import { Type } from '@sinclair/typebox';
import { CHECKS } from '../../../contracts/plan.ts';
import { count, named, oneOf, text, texts } from './schema-parts.ts';

const subtask = Type.Object({
  id: count,
  text,
  needs: Type.Array(count),
  check: oneOf(...CHECKS),
  byValue: Type.Optional(Type.Literal(true)),
  call: Type.Optional(Type.Object({ tool: text, input: Type.Unknown() })),
});

export const plan = named(
  'plan',
  Type.Object({ understood: text, subtasks: Type.Array(subtask), decisions: texts, open: texts }),
);

export const skill = Type.Object({
  plan,
  files: Type.Array(Type.Object({ name: text, columns: texts })),
});

export const effect = Type.Object({
  kind: oneOf('overwrite', 'delete', 'rename', 'change-skill', 'call', 'fetch'),
  target: text,
  before: text,
  after: text,
});
