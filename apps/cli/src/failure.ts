/** The input was good, but the work could not be done. Its message is complete, so it needs no stack. */
export class Failure extends Error {}
