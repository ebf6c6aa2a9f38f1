import { type Art, toSvg } from '@splodge/view';
import type { Faults } from '../faults';
import { DISC, type Drawing, type Raster, rasterise } from './raster';

/** A little more than one texel a pixel keeps a turned sprite crisp. */
const OVERSAMPLING = 1.15;
/** Texels across a blur's σ. More would not show. */
const TEXELS_A_BLUR = 2.5;
/** Frames between looks for rasters that are no longer drawn. */
const SWEEP_EVERY = 1800;

interface Entry {
  /** Missing until its SVG has loaded. */
  drawing?: Drawing;
  readonly rasters: Map<number, Kept>;
}

interface Kept {
  readonly raster: Raster;
  readonly entry: Entry;
  readonly key: number;
  isInUse: boolean;
}

/** Turns each picture into a texture once for each doubling of the size at which it is drawn. */
export class ArtCache {
  private readonly entries = new WeakMap<Art, Entry>();
  private readonly disc: Entry = { drawing: DISC, rasters: new Map() };
  private readonly loading = new Set<Promise<void>>();
  private readonly kept = new Set<Kept>();
  private frames = 0;

  constructor(
    private readonly faults: Faults,
    private readonly onLoad: () => void,
  ) {}

  get isLoading(): boolean {
    return this.loading.size > 0;
  }

  async ready(): Promise<void> {
    while (this.isLoading) await Promise.all(this.loading);
  }

  /** `density` is pixels a unit on screen, and `blur` is σ in units. Undefined until it has loaded. */
  raster(art: Art | 'disc', density: number, blur = 0): Raster | undefined {
    const entry = art === 'disc' ? this.disc : this.load(art);
    if (!entry.drawing || !(density > 0)) return undefined;
    const { box } = entry.drawing;
    // Blurs go up in steps of √2, and none is wider than the picture.
    const softness =
      blur > 0 ? Math.round(2 * Math.log2(Math.min(blur, Math.max(box[2], box[3])))) : 0;
    const sigma = blur > 0 ? 2 ** (softness / 2) : 0;
    const level = Math.ceil(Math.log2(Math.min(density * OVERSAMPLING, TEXELS_A_BLUR / sigma)));
    const key = blur > 0 ? level + 256 * (softness + 1024) : level;

    let kept = entry.rasters.get(key);
    if (!kept) {
      kept = { raster: rasterise(entry.drawing, 2 ** level, sigma), entry, key, isInUse: true };
      entry.rasters.set(key, kept);
      this.kept.add(kept);
    }
    kept.isInUse = true;
    return kept.raster;
  }

  /** Starts loading a picture, if nobody has yet. */
  load(art: Art): Entry {
    const known = this.entries.get(art);
    if (known) return known;
    const entry: Entry = { rasters: new Map() };
    this.entries.set(art, entry);
    const image = new Image();
    const loaded = new Promise<void>((resolve) => {
      image.onload = () => {
        entry.drawing = {
          box: art.box,
          paint: (context, ...box) => context.drawImage(image, ...box),
        };
        resolve();
      };
      image.onerror = () => {
        this.faults.report(art, new Error(`this art is not valid SVG: ${art.body.slice(0, 200)}`));
        resolve();
      };
    }).then(() => {
      this.loading.delete(loaded);
      this.onLoad();
    });
    this.loading.add(loaded);
    // Browsers round an image's own size to whole pixels, so make it large enough not to matter.
    const svg = toSvg(art, 1024 / Math.max(art.box[2], art.box[3]));
    const stretching = svg.replace('<svg ', '<svg preserveAspectRatio="none" ');
    image.src = `data:image/svg+xml,${encodeURIComponent(stretching)}`;
    return entry;
  }

  /** Call it after each frame. Now and then it frees what has not been drawn since the last time. */
  sweep(): void {
    if (++this.frames % SWEEP_EVERY !== 0) return;
    for (const record of this.kept) {
      if (!record.isInUse) {
        record.entry.rasters.delete(record.key);
        this.kept.delete(record);
        record.raster.texture.source.unload();
      }
      record.isInUse = false;
    }
  }
}
