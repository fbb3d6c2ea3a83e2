import { Type, type Static, type TSchema } from '@sinclair/typebox';

/** Every schema that was `named`, for the `definitions` of the one that refers to them. */
export const definitions: Record<string, TSchema> = {};

export function named<Schema extends TSchema>(name: string, schema: Schema) {
  definitions[name] = schema;
  return Type.Unsafe<Static<Schema>>({ $ref: `#/definitions/${name}` });
}

export const oneOf = <const Word extends string>(...words: Word[]) =>
  Type.Unsafe<Word>({ type: 'string', enum: words });

export const orNull = <Schema extends TSchema>(schema: Schema) => Type.Union([schema, Type.Null()]);

export const mapOf = <Schema extends TSchema>(values: Schema) =>
  Type.Unsafe<Record<string, Static<Schema>>>({ type: 'object', additionalProperties: values });

export const text = Type.String();
export const texts = Type.Array(text);
export const flag = Type.Boolean();
export const number = Type.Number();
export const count = Type.Integer({ minimum: 0, maximum: 2 ** 48 });

/** Ids become file names in the AAMS folder. */
export const id = named('id', Type.String({ pattern: '^[\\w@-]{1,200}$' }));

export const sha256 = named('sha256', Type.String({ pattern: '^[0-9a-f]{64}$' }));

/** One spelling only, since times are compared as texts. */
export const time = named(
  'time',
  Type.String({
    description: 'ISO 8601, in UTC, with milliseconds.',
    pattern:
      '^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d\\.\\d{3}Z$',
  }),
);
