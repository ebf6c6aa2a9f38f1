import { ARRAY_TYPES, type ArrayType } from './layer';

export function arrayTypeOf(value: unknown): ArrayType | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  return (Object.keys(ARRAY_TYPES) as ArrayType[]).find(
    (type) => value instanceof ARRAY_TYPES[type],
  );
}

/** A deep copy of declared state. What could not be saved is refused here, by its path. */
export function copyData<T>(value: T, path: string): T {
  if (typeof value !== 'object' || value === null) {
    if (typeof value !== 'function' && typeof value !== 'bigint' && typeof value !== 'symbol')
      return value;
  } else if (Array.isArray(value)) {
    return value.map((item) => copyData(item, path)) as T;
  } else if (arrayTypeOf(value)) {
    return (value as unknown as Uint8Array).slice() as T;
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    const copy = { ...value } as Record<string, unknown>;
    for (const key in copy) {
      const item = copy[key];
      // Most of the state is these, which the spread has already copied.
      if (typeof item === 'number' || typeof item === 'boolean' || typeof item === 'string')
        continue;
      copy[key] = copyData(item, `${path}.${key}`);
    }
    return copy as T;
  }
  throw new Error(
    `${path} cannot be saved: state holds only plain objects, arrays, typed arrays and primitives`,
  );
}
