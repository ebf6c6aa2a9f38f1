import * as v from 'valibot';
import { InputError } from './errors';
import { asRecord, type Fields, field, type Parsed, parseFields } from './fields';
import { Registry } from './registry';

/** The only way into a world. It is plain JSON, and it is also a step of a scene. */
export interface Command {
  readonly do: string;
  readonly [field: string]: unknown;
}

export interface CommandType<F extends Fields = Fields> {
  readonly id: string;
  readonly fields: F;
  /** For fields that depend on the value of another. */
  moreFields?(input: Record<string, unknown>): Fields;
  /** Throws an `InputError` for what a schema cannot see, such as an unknown name. */
  check?(command: Parsed<F>): void;
  run(command: Parsed<F>): void;
}

export class Commands {
  readonly types: Registry<CommandType> = new Registry('step');

  /** Throws an `InputError` that names the field, and changes nothing. */
  check(input: unknown): { type: CommandType; fields: Parsed<Fields> } {
    const { do: id, ...rest } = asRecord(input);
    if (id === undefined) throw new InputError('is missing', 'do');
    if (typeof id !== 'string') throw new InputError('expected a name', 'do');
    const type = this.types.get(id, 'do');
    const all = type.moreFields ? { ...type.fields, ...type.moreFields(rest) } : type.fields;
    const fields = parseFields(all, rest);
    type.check?.(fields);
    return { type, fields };
  }

  run(command: Command): void {
    const { type, fields } = this.check(command);
    type.run(fields);
  }
}

export const PLACE_FIELDS = {
  kind: field.name,
  x: field.x,
  y: field.y,
  id: v.optional(field.name),
  vx: v.optional(field.speed, 0),
  vy: v.optional(field.speed, 0),
  angle: v.optional(field.angle, 0),
};

/** The checked fields of a `place` command. A missing `id` has been filled in. */
export type Placing = Parsed<typeof PLACE_FIELDS> & { id: string };

/** A sort of thing that can be set on the page. */
export interface Kind<F extends Fields = Fields> {
  readonly id: string;
  /** The roles that it plays for rules and cards, besides its own id. Any plugin may coin one. */
  readonly countsAs?: readonly string[];
  /** Fields of `place` that only this kind has. */
  readonly fields?: F;
  /** Throws an `InputError` if the page cannot take another. */
  check?(): void;
  /** Puts one on the page, with no sound and no press. */
  place(placing: Placing & Parsed<F>): void;
}
