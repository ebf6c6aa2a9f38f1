/** What happens to a toy in the oven. */
export type RollingEvent = 'melted';
