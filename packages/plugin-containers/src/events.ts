/** What happens to a container. A lid that has `popped` with gas behind it has also `fizzed-open`. */
export type ContainersEvent = 'fizzed-open' | 'popped' | 'sprayed';

/** The voices that other plugins may listen for. */
export type ContainersVoice = 'cup-fizz';
