import { isEmpty, LOAD_SIZE, type Load, type Paper } from '@splodge/plugin-paper';
import { packColour } from './figures';
import { PATCHES } from './patches';

const STALE = -1;

/** The colours of each skin's patches, worked out only for those that have changed. Nothing but drawing reads them. */
export class Coats {
  private readonly known = new WeakMap<Load, Float32Array>();

  constructor(private readonly paper: Paper) {}

  changed(skin: Load, patch: number): void {
    const colours = this.known.get(skin);
    if (colours) colours[patch] = STALE;
  }

  coloursOf(skin: Load, area: number): Float32Array {
    const colours = this.known.get(skin) ?? new Float32Array(PATCHES).fill(STALE);
    this.known.set(skin, colours);
    for (let patch = 0; patch < PATCHES; patch++) {
      if (colours[patch] !== STALE) continue;
      const at = patch * LOAD_SIZE;
      colours[patch] = isEmpty(skin, at) ? 0 : packColour(this.paper.colourOf(skin, area, at));
    }
    return colours;
  }
}
