/** The path to the first NaN in some plain data, if there is one. */
export function findNaN(value: unknown, path: string): string | undefined {
  if (typeof value !== 'object' || value === null) return Number.isNaN(value) ? path : undefined;
  if (ArrayBuffer.isView(value))
    return (value as Float64Array).includes(Number.NaN) ? path : undefined;
  for (const [key, item] of Object.entries(value)) {
    const found = findNaN(item, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}
