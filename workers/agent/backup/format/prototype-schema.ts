/** The export of the webgpu-agent prototype. Its own reader takes a missing list for an empty one. */
import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { orNull, text, texts } from './schema-parts.ts';

/** Milliseconds since 1970, up to the last year that has four digits. */
const ms = Type.Number({ minimum: 0, maximum: Date.UTC(9999, 0) });

const maybeText = Type.Optional(orNull(text));

const listOf = <Item extends TSchema>(item: Item) => Type.Optional(Type.Array(item));

const task = Type.Object({
  id: text,
  parentId: maybeText,
  title: text,
  detail: maybeText,
  status: text,
  result: maybeText,
  createdAt: ms,
  updatedAt: ms,
});

const session = Type.Object({
  id: text,
  title: text,
  createdAt: ms,
  updatedAt: ms,
  status: Type.Optional(text),
  tasks: listOf(task),
  auditLog: listOf(
    Type.Object({
      id: text,
      ts: ms,
      actor: text,
      action: text,
      target: maybeText,
      note: maybeText,
    }),
  ),
  memory: listOf(
    Type.Object({ id: text, ts: ms, kind: text, content: text, tags: Type.Optional(texts) }),
  ),
  knowledge: listOf(Type.Object({ id: text, title: text, content: text, updatedAt: ms })),
});

export const PROTOTYPE_SCHEMA = Type.Object({
  version: Type.Optional(Type.String({ pattern: '^0\\.' })),
  session,
});

export type PrototypeExport = Static<typeof PROTOTYPE_SCHEMA>;
export type PrototypeSession = Static<typeof session>;
export type PrototypeTask = Static<typeof task>;
