import { Type, type Static } from '@sinclair/typebox';

export const oneOf = <T extends string>(values: readonly T[]) =>
  Type.Unsafe<T>({ type: 'string', enum: values });

const conditionSchema = Type.Object(
  {
    column: Type.String(),
    is: oneOf([
      ...(['=', '!=', '>', '>=', '<', '<=', 'contains', 'lacks', 'in'] as const),
      ...(['empty', 'filled'] as const),
      // By place in the file: the rows above or below the one that has the value.
      ...(['above', 'below'] as const),
    ]),
    /** A cell's text. To compare: a number with a decimal point or, for dates, an ISO period. */
    value: Type.String(),
    /** Compares with another row instead: the first that has the value in this column. */
    of: Type.Optional(Type.String()),
    /** The request's words for a period that counts from today. */
    said: Type.Optional(Type.String()),
    /** The table's latest date, where it stood in for today. */
    asOf: Type.Optional(Type.String()),
  },
  { additionalProperties: false },
);

export const querySchema = Type.Object(
  {
    file: Type.String(),
    operation: oneOf([
      ...(['rows', 'get', 'count', 'distinct', 'commonest', 'rarest', 'exists'] as const),
      ...(['sum', 'average', 'min', 'max', 'highest', 'lowest'] as const),
      ...(['first', 'last', 'next', 'previous'] as const),
      ...(['range', 'share', 'difference', 'more', 'less'] as const),
    ]),
    /** What to return or compute on. Without one, shares and comparisons count rows. */
    column: Type.Optional(Type.String()),
    /** The column that `highest` and `lowest` rank by, or that `rows` are sorted by. */
    by: Type.Optional(Type.String()),
    where: Type.Optional(Type.Array(conditionSchema)),
    /** The two sides of `difference`, `more` and `less`. `where` holds for both. */
    between: Type.Optional(Type.Array(conditionSchema)),
    match: Type.Optional(oneOf(['all', 'any'] as const)),
    /** Gives a figure for each value of this column or, with `per`, for each such period of it. */
    group: Type.Optional(Type.String()),
    per: Type.Optional(oneOf(['month', 'quarter', 'year'] as const)),
    /** Of sorted `rows`, or of groups by their figure. */
    order: Type.Optional(oneOf(['ascending', 'descending'] as const)),
    /** For what has an `order`, `highest` and `lowest`. Whatever ties with the last is kept too. */
    limit: Type.Optional(Type.Integer({ minimum: 1 })),
  },
  { additionalProperties: false },
);

const { file, column, where, match, per } = querySchema.properties;

/** What a chart measures, and what it splits that by. */
export const measureSchema = Type.Object({
  file,
  column,
  where,
  match,
  operation: oneOf(['sum', 'average', 'count'] as const),
});
export const groupSchema = Type.Object(
  { group: Type.String(), per },
  { additionalProperties: false },
);

export type Condition = Static<typeof conditionSchema>;
export type Query = Static<typeof querySchema>;
