/** What happens to a toy in the oven, and to one that is full of air at a flame or a point. */
export type RollingEvent = 'melted' | 'punctured';
