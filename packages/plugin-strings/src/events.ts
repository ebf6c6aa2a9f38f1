/** What happens to a string of goop. */
export type StringsEvent = 'snapped';
