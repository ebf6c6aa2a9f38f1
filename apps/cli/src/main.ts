import { InputError } from '@splodge/kernel';
import { CommanderError } from 'commander';
import { Failure, InputErrors } from './failure';
import { createProgram } from './program';

const BAD_INPUT = 2;

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // commander has already printed its message, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (
    error instanceof InputError ||
    error instanceof InputErrors ||
    error instanceof Failure
  ) {
    console.error(error.message);
    process.exitCode = error instanceof Failure ? 1 : BAD_INPUT;
  } else throw error;
}
