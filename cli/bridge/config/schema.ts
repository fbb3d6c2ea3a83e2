/** The config file as the user writes it. */
import {
  Literal,
  Optional,
  Type,
  type Static,
  type TProperties,
  type TSchema,
} from '@sinclair/typebox';

/** Never two underscores in a row, which only the names of a server's tools have. */
const NAME = '^[A-Za-z][A-Za-z0-9]*([_-][A-Za-z0-9]+)*$';

const Closed = <P extends TProperties>(keys: P) =>
  Type.Object(keys, { additionalProperties: false });
const Named = <T extends TSchema>(value: T) =>
  Optional(Type.Record(Type.String(), value, { propertyNames: { pattern: NAME, maxLength: 40 } }));
const Text = Type.String({ minLength: 1 });
const Texts = Type.Array(Text, { minItems: 1, uniqueItems: true });

const limits = {
  seconds: Optional(Type.Number({ exclusiveMinimum: 0, maximum: 3600 })),
  outputBytes: Optional(Type.Integer({ minimum: 1, maximum: 4_000_000 })),
};

const anyArgument = { description: Optional(Text), optional: Optional(Type.Boolean()) };
const bounds = { minimum: Optional(Type.Number()), maximum: Optional(Type.Number()) };

const ARGUMENT_KINDS = [
  Closed({
    type: Literal('string'),
    pattern: Optional(Text),
    maxLength: Optional(Type.Integer({ minimum: 1, maximum: 10_000 })),
    default: Optional(Text),
    ...anyArgument,
  }),
  Closed({ type: Literal('integer'), ...bounds, default: Optional(Type.Number()), ...anyArgument }),
  Closed({ type: Literal('number'), ...bounds, default: Optional(Type.Number()), ...anyArgument }),
  Closed({ type: Literal('enum'), values: Texts, default: Optional(Text), ...anyArgument }),
  Closed({
    type: Literal('boolean'),
    flag: Text,
    default: Optional(Type.Boolean()),
    description: Optional(Text),
  }),
  Closed({ type: Literal('path'), folder: Text, default: Optional(Text), ...anyArgument }),
];

export const ARGUMENT_TYPES = ARGUMENT_KINDS.map(({ properties }) => properties.type.const);
export type Argument = Static<(typeof ARGUMENT_KINDS)[number]>;

// With a discriminator, ajv reports the mistake of the kind that was meant, not of all six.
const Argument = Type.Unsafe<Argument>({
  type: 'object',
  discriminator: { propertyName: 'type' },
  oneOf: ARGUMENT_KINDS,
});

const Word = Type.String({ pattern: '^[^\\0]*$' });
const WordOrGroup = Type.Unsafe<string | string[]>({
  ...Word,
  type: ['string', 'array'],
  items: Word,
  minItems: 1,
});

const surroundings = {
  cwd: Optional(Text),
  env: Optional(Type.Record(Type.String(), Word)),
  ...limits,
};

const CommandEntry = Closed({
  description: Text,
  run: Type.Array(WordOrGroup, { minItems: 1 }),
  arguments: Named(Argument),
  ...surroundings,
});

const ServerEntry = Closed({
  run: Type.Array(Word, { minItems: 1 }),
  tools: Texts,
  startSeconds: limits.seconds,
  ...surroundings,
});

const FolderEntry = Closed({
  path: Text,
  description: Optional(Text),
  hidden: Optional(Type.Boolean()),
});

export const ConfigFile = Closed({
  origins: Optional(Type.Array(Text)),
  limits: Optional(
    Closed({ ...limits, calls: Optional(Type.Integer({ minimum: 1, maximum: 64 })) }),
  ),
  commands: Named(CommandEntry),
  folders: Named(FolderEntry),
  web: Optional(Closed({ hosts: Type.Array(Text), ...limits })),
  servers: Named(ServerEntry),
});

export type ConfigFile = Static<typeof ConfigFile>;
export type CommandEntry = Static<typeof CommandEntry>;
export type ServerEntry = Static<typeof ServerEntry>;
