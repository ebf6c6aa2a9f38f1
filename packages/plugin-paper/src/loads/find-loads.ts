import type { Load } from './load';

/** Visits a load, or every load that plain data keeps in a field called `loads`, however deep. */
export function forEachLoad(holder: unknown, visit: (loads: Load) => void): void {
  if (holder instanceof Int32Array) visit(holder);
  else if (typeof holder === 'object' && holder !== null && !ArrayBuffer.isView(holder)) {
    for (const [field, value] of Object.entries(holder)) {
      // A typed array counts as a load only in a field called `loads`.
      if (field === 'loads' && Array.isArray(value))
        for (const each of value) forEachLoad(each, visit);
      else if (field === 'loads' || !ArrayBuffer.isView(value)) forEachLoad(value, visit);
    }
  }
}
