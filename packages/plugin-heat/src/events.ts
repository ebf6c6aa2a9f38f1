/** The voices that other plugins may listen for. */
export type HeatVoice = 'oven-open' | 'freezer-open';
