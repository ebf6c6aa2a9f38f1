/** What the cat and the puppy do. */
export type PetsEvent =
  | 'ate'
  | 'barked'
  | 'bathed'
  | 'batted'
  | 'caught'
  | 'drank'
  | 'explained'
  | 'fetched'
  | 'hissed'
  | 'kept'
  | 'lapped'
  | 'lay-down'
  | 'pounced'
  | 'refused'
  | 'shook'
  | 'sneezed'
  | 'sneezed-at-dust'
  | 'sniffed'
  | 'spurned'
  | 'stroked'
  | 'swatted'
  | 'washed';

/** The voices that other plugins may listen for. */
export type PetsVoice = 'dog-bark';
