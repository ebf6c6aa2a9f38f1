/** The path to the first place where two pieces of plain data differ, if they do. */
export function findDifference(a: unknown, b: unknown, path: string): string | undefined {
  if (a === b || Object.is(a, b)) return undefined;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return path;
  if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) {
    const [left, right] = [a as Uint8Array, b as Uint8Array];
    const isSame =
      left.length === right.length && left.every((value, at) => Object.is(value, right[at]));
    return isSame ? undefined : path;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = findDifference(
      Reflect.get(a, key),
      Reflect.get(b, key),
      path ? `${path}.${key}` : key,
    );
    if (found) return found;
  }
  return undefined;
}
