/** What the cat and the puppy do. */
export type PetsEvent =
  | 'ate'
  | 'barked'
  | 'caught'
  | 'explained'
  | 'fetched'
  | 'hissed'
  | 'kept'
  | 'lay-down'
  | 'refused'
  | 'sneezed'
  | 'stroked'
  | 'swatted';

/** The voices that other plugins may listen for. */
export type PetsVoice = 'dog-bark' | 'pet-shake';
