/**
 * What happens to a container. A lid that has `popped` with gas behind it has also `fizzed-open`.
 * A small thing has `splashed-in` if there was a drink, and `dropped-in` if not.
 */
export type ContainersEvent = 'dropped-in' | 'fizzed-open' | 'popped' | 'splashed-in' | 'sprayed';

/** The voices that other plugins may listen for. */
export type ContainersVoice = 'cup-fizz';
