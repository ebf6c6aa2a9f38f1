/** What happens to an ant, besides what happens to any animal. */
export type AntsEvent = 'crumb-home';
