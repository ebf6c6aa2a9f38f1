import { lerp } from '@splodge/math';
import { type Load, ONE, PIGMENTS, PLACE_BITS, SLOT } from '../loads/load';
import type { Palette } from '../materials/palette';
import { linearColourOf, toDisplay, toLinear } from './pigment';

/** How clear water looks where it has to be seen. */
const WATER_BLUE = toLinear('#bfe3f7');
/** The depth in cells at which each hides half of what is under it. */
const HALF_COVER = { goop: 0.04, film: 0.4, dust: 0.08, water: 1 };

/** Works out how a load looks, layer on layer, for things that show what they carry. */
export class LoadColours {
  private readonly mix = new Float64Array(PIGMENTS.length);
  private readonly layer = [0, 0, 0];
  private readonly colour = [0, 0, 0];
  private cover = 0;

  constructor(private readonly palette: Palette) {}

  of(load: Load, area: number, at = 0): number {
    const perArea = 1 / (ONE * area);
    this.cover = 0;
    this.lay(WATER_BLUE, load[at + SLOT.water] * perArea, HALF_COVER.water);

    let wash = 0;
    for (let k = 0; k < PIGMENTS.length; k++) wash += load[at + SLOT.wash + k];
    if (wash > 0) this.lay(this.mixed(load, at + SLOT.wash, 1.2 / wash), wash * perArea, 0.25);
    const goop = load[at + SLOT.goop];
    if (goop > 0)
      this.lay(this.mixed(load, at + SLOT.tint, 1 / goop), goop * perArea, HALF_COVER.goop);

    const { colours } = this.palette;
    this.lay(
      colours[load[at + SLOT.filmMaterial] & PLACE_BITS],
      load[at + SLOT.film] * perArea,
      HALF_COVER.film,
    );
    this.lay(
      colours[load[at + SLOT.dustMaterial] & PLACE_BITS],
      load[at + SLOT.dust] * perArea,
      HALF_COVER.dust,
    );
    return this.cover === 0 ? 0 : Math.round(255 * this.cover) * 0x1000000 + toDisplay(this.colour);
  }

  private mixed(load: Load, first: number, scale: number): number[] {
    for (let k = 0; k < PIGMENTS.length; k++) this.mix[k] = load[first + k] * scale;
    return linearColourOf(this.mix, this.layer);
  }

  private lay(colour: readonly number[], depth: number, halfCover: number): void {
    if (depth <= 0) return;
    const cover = depth / (depth + halfCover);
    this.cover += cover * (1 - this.cover);
    for (let channel = 0; channel < 3; channel++) {
      this.colour[channel] = lerp(this.colour[channel], colour[channel], cover / this.cover);
    }
  }
}
