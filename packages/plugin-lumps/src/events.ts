/** What happens to a lump, besides what happens to any loose thing. */
export type LumpsEvent = 'burst';
