import { InputError, Registry } from '@splodge/kernel';
import type { PaperContext } from '../state';
import type { Medium } from './api';

/** The media that every page has. All are tuned by eye. */
const BASIC_MEDIA: readonly Medium[] = [
  { id: 'wax', waxiness: 1, meltsAt: 60 },
  { id: 'pencil', waxiness: 0.3, smudges: 0.6, conducts: 1 },
  { id: 'chalk', smudges: 1, washes: 0.9, powdery: 1 },
  { id: 'poster-paint', wetFor: 8, tackyFor: 55, softens: 0.12 },
  { id: 'poured-paint', wetFor: 3, softens: 0.12, seeps: 1 },
  /** Colour that is fast as soon as it is laid. */
  { id: 'fast' },
];
const MOST_MEDIA = 255;
/** With every property in the same place, the engine reads them all quickly. */
// biome-ignore format: one record
const BLANK: Medium = {
  id: '', waxiness: undefined, washes: undefined, softens: undefined, powdery: undefined, meltsAt: undefined,
  smudges: undefined, conducts: undefined, wetFor: undefined, tackyFor: undefined, seeps: undefined,
};

/** The layer of media holds places in the page's own list of names, as the layers of materials do. */
export class Media {
  private readonly registry = new Registry<Medium>('medium');
  /** By place. A medium whose plugin is missing has no properties. */
  private readonly seen: Medium[] = [];

  constructor(private readonly context: PaperContext) {
    for (const medium of BASIC_MEDIA) this.add(medium);
  }

  add(medium: Medium): void {
    this.registry.add({ ...BLANK, ...medium });
  }

  at(place: number): Medium {
    const id = this.context.state.media[place];
    if (this.seen[place]?.id !== id) this.seen[place] = this.registry.find(id) ?? { ...BLANK, id };
    return this.seen[place];
  }

  placeOf(id: string): number {
    const { media } = this.context.state;
    const place = media.indexOf(id);
    if (place >= 0) return place;
    if (media.length > MOST_MEDIA) throw new InputError(`a page can use ${MOST_MEDIA} media`);
    return media.push(this.registry.get(id).id) - 1;
  }
}
