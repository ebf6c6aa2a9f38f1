import { InputError } from '@splodge/kernel';

export function damaged(what: string): InputError {
  return new InputError(`this page is damaged: ${what}`);
}

/** Runs `read`, and reports anything that it throws as a damaged page. */
export function orDamaged<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : damaged(what);
  }
}
