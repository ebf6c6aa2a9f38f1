import { closest, distance } from 'fastest-levenshtein';

/** Escapes control characters, because a message may quote a file and be printed in a terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (one) => `\\x${one.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** A fault in what the user gave us. Its message is complete, so show it without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** `place` is where the fault is, such as `steps[3].kind`. */
  constructor(
    readonly reason: string,
    readonly place: string = '',
  ) {
    super(printable(place ? `${place}: ${reason}` : reason));
  }
}

/** A page that a later Splodge saved. There is nothing wrong with it: never overwrite it. */
export class NewerPageError extends InputError {}

/** Runs `work`, and puts `place` in front of the place of any input error that it throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const joint = place && error.place && !error.place.startsWith('[') ? '.' : '';
    const Fault = error instanceof NewerPageError ? NewerPageError : InputError;
    throw new Fault(error.reason, place + joint + error.place);
  }
}

/** "no thing called 'x'", with the nearest known name if there is a near one. */
export function noSuch(noun: string, name: string, known: readonly string[]): string {
  const missing = `no ${noun} called '${name.slice(0, 60)}'`;
  if (known.length === 0 || name.length > 60) return missing;
  const nearest = closest(name, [...known].sort());
  const isNear = distance(name, nearest) <= Math.max(2, name.length / 3);
  return isNear ? `${missing}; did you mean '${nearest}'?` : missing;
}
