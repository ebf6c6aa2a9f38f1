import type { InputError } from '@splodge/kernel';

/** The input was good, but the work could not be done. Its message is complete, so it needs no stack. */
export class Failure extends Error {}

/** Several faults in the input, told on one line each. */
export class InputErrors extends Error {
  constructor(errors: readonly InputError[]) {
    super(errors.map(({ message }) => message).join('\n'));
  }
}
