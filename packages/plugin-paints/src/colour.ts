/** For a gesture that comes with no colour. */
export const DEFAULT_COLOUR = '#1f6fe0';
