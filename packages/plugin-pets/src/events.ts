/** What the cat and the puppy do. */
export type PetsEvent =
  | 'ate'
  | 'barked'
  | 'bathed'
  | 'caught'
  | 'explained'
  | 'fetched'
  | 'hissed'
  | 'kept'
  | 'lay-down'
  | 'refused'
  | 'shook'
  | 'sneezed'
  | 'stroked'
  | 'swatted'
  | 'washed';

/** The voices that other plugins may listen for. */
export type PetsVoice = 'dog-bark';
