/** The voices that other plugins may listen for. */
export type HandVoice = 'slap';
