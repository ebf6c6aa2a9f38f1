import { DT } from '@splodge/kernel';

/** Any reading as short text: numbers to three figures, and whole ones in full. */
export function brief(value: unknown): string {
  if (typeof value === 'number') {
    const isWhole = Number.isInteger(value) || Math.abs(value) >= 100;
    return String(isWhole ? Math.round(value) : Number(value.toPrecision(3)));
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(value as ArrayLike<unknown>);
    return items.length > 6 ? `${items.length} values` : `[${items.map(brief).join(', ')}]`;
  }
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}

/** A record as rows of name and text, with `a.b` for what is nested. */
export function flatten(record: object, prefix = ''): [string, string][] {
  return Object.entries(record).flatMap(([name, value]): [string, string][] =>
    value?.constructor === Object
      ? flatten(value, `${prefix}${name}.`)
      : [[prefix + name, brief(value)]],
  );
}

export function clock(moment: number): string {
  return `${(moment * DT).toFixed(2)} s`;
}
