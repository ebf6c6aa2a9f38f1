/** How a bubble goes. */
export type SudsEvent = 'left' | 'popped';
