/** The voices that other plugins may listen for. */
export type PaperVoice = 'shatter';
