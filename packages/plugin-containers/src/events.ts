/** What happens to a container. */
export type ContainersEvent = 'popped' | 'sprayed';
