import * as v from 'valibot';
import { InputError, noSuch } from './errors';
import { PAGE_HEIGHT, PAGE_WIDTH } from './page';

/** The fields of a command or of a kind: a valibot schema for each. */
export type Fields = v.ObjectEntries;
export type Parsed<F extends Fields> = v.InferOutput<v.StrictObjectSchema<F, undefined>>;

function between(low: number, high: number): v.GenericSchema<number> {
  const fault = (issue: v.BaseIssue<unknown>): string =>
    `expected a number from ${low} to ${high}, not ${issue.received}`;
  return v.pipe(v.number(fault), v.minValue(low, fault), v.maxValue(high, fault));
}

const COLOUR_FAULT = "expected a colour such as '#ff8800'";
/** A finger may leave the page, as when it drags a thing to the shelf. */
const reach = between(-4096, 4096);

/** Schemas for fields that many commands share. */
export const field = {
  between,
  reach,
  x: between(0, PAGE_WIDTH),
  y: between(0, PAGE_HEIGHT),
  point: v.strictTuple([reach, reach], 'expected a point such as [120, 80]'),
  share: between(0, 1),
  speed: between(-100_000, 100_000),
  angle: between(-1000, 1000),
  name: v.pipe(
    v.string(),
    v.nonEmpty('expected a name'),
    v.maxLength(60, 'expected a shorter name'),
    v.regex(/^\P{Cc}*$/u, 'expected a name with no control characters'),
  ),
  colour: v.pipe(v.string(COLOUR_FAULT), v.regex(/^#[0-9a-f]{6}$/i, COLOUR_FAULT), v.toLowerCase()),
};

export function asRecord(input: unknown): Record<string, unknown> {
  if (typeof input === 'object' && input !== null && !Array.isArray(input)) {
    return input as Record<string, unknown>;
  }
  throw new InputError('expected an object');
}

const schemas = new WeakMap<Fields, v.GenericSchema>();

function schemaFor<F extends Fields>(fields: F): v.StrictObjectSchema<F, undefined> {
  if (!schemas.has(fields)) schemas.set(fields, v.strictObject(fields));
  return schemas.get(fields) as unknown as v.StrictObjectSchema<F, undefined>;
}

/** Checks `input` against `fields`. A field that is not among them is an error, never ignored. */
export function parseFields<F extends Fields>(fields: F, input: unknown): Parsed<F> {
  const record = asRecord(input);
  const stray = Object.keys(record).find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) {
    throw new InputError(noSuch('field', stray, Object.keys(fields)), stray.slice(0, 60));
  }
  const result = v.safeParse(schemaFor(fields), record, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const keys = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const place = keys?.join('').slice(1);
  if (issue.input === undefined) throw new InputError('is missing', place);
  const isOurs = !issue.message.startsWith('Invalid');
  const reason = isOurs ? issue.message : `expected ${issue.expected}, not ${issue.received}`;
  throw new InputError(reason.slice(0, 200), place);
}
