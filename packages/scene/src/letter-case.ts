import { InputError, within } from '@splodge/kernel';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `Seconds` and `SECONDS` are `seconds`. Capitals further in stay, since a plugin's field may have them. */
function usualCase(name: string): string {
  return /[a-z]/.test(name) ? name[0].toLowerCase() + name.slice(1) : name.toLowerCase();
}

function renameFields(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const fields = new Map<string, unknown>();
  for (const [given, item] of Object.entries(value)) {
    const name = usualCase(given);
    if (fields.has(name)) throw new InputError('is given twice', name.slice(0, 60));
    fields.set(name, item);
  }
  return Object.fromEntries(fields);
}

/** Brings the fields of a scene, and of each of its steps, to the letter case that they are known by. */
export function inUsualCase(data: unknown): unknown {
  const scene = renameFields(data);
  if (isRecord(scene) && Array.isArray(scene.steps)) {
    scene.steps = scene.steps.map((step, at) => within(`steps[${at}]`, () => renameFields(step)));
  }
  return scene;
}
