import { type Art, toSvg } from '@splodge/view';
import type { Faults } from '../faults';
import { DISC, type Drawing, type Raster, rasterise } from './raster';

/** A little more than one texel a pixel keeps a turned sprite crisp. */
const OVERSAMPLING = 1.15;
/** Texels across a blur's σ. More would not show. */
const TEXELS_A_BLUR = 2.5;

interface Entry {
  /** Missing until its SVG has loaded. */
  drawing: Drawing | undefined;
  readonly rasters: Map<number, Raster>;
  /** The last sharp lookup and the last blurred one. Many things in a frame repeat the same lookup. */
  readonly lastLookups: readonly [Lookup, Lookup];
}

interface Lookup {
  density: number;
  blur: number;
  raster: Raster | undefined;
}

function createEntry(drawing?: Drawing): Entry {
  const none = (): Lookup => ({ density: Number.NaN, blur: Number.NaN, raster: undefined });
  return { drawing, rasters: new Map(), lastLookups: [none(), none()] };
}

/** The raster of the nearest size and blur, which is made if need be. */
function rasterOf({ rasters }: Entry, drawing: Drawing, density: number, blur: number): Raster {
  const { box } = drawing;
  // Blurs go up in steps of √2, and none is wider than the picture.
  const softness =
    blur > 0 ? Math.round(2 * Math.log2(Math.min(blur, Math.max(box[2], box[3])))) : 0;
  const sigma = blur > 0 ? 2 ** (softness / 2) : 0;
  const level = Math.ceil(Math.log2(Math.min(density * OVERSAMPLING, TEXELS_A_BLUR / sigma)));
  const key = (blur > 0 ? level + 256 * (softness + 1024) : level) | 0;
  let raster = rasters.get(key);
  if (!raster) {
    raster = rasterise(drawing, 2 ** level, sigma);
    rasters.set(key, raster);
  }
  return raster;
}

async function loadDrawing({ box, body: given, loadBody }: Art): Promise<Drawing> {
  const body = loadBody ? await loadBody() : given;
  // Browsers round an image's own size to whole pixels, so make it large enough not to matter.
  const svg = toSvg({ box, body }, 1024 / Math.max(box[2], box[3]));
  const stretching = svg.replace('<svg ', '<svg preserveAspectRatio="none" ');
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(`this art is not valid SVG: ${body.slice(0, 200)}`));
    image.src = `data:image/svg+xml,${encodeURIComponent(stretching)}`;
  });
  return { box, paint: (context, ...rect) => context.drawImage(image, ...rect) };
}

/** Turns each picture into pixels once for each doubling of the size at which it is drawn. */
export class ArtCache {
  private readonly entries = new WeakMap<Art, Entry>();
  private readonly disc: Entry = createEntry(DISC);
  private readonly loading = new Set<Promise<void>>();
  /** The entries that have rasters. */
  private readonly drawn = new Set<Entry>();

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
    const lookup = entry.lastLookups[blur > 0 ? 1 : 0];
    if (!lookup.raster || lookup.density !== density || lookup.blur !== blur) {
      if (!lookup.raster) this.drawn.add(entry);
      lookup.raster = rasterOf(entry, entry.drawing, density, blur);
      lookup.density = density;
      lookup.blur = blur;
    }
    lookup.raster.isInUse = true;
    return lookup.raster;
  }

  /** Starts loading a picture, unless it has been started already. */
  load(art: Art): Entry {
    return this.entries.get(art) ?? this.startLoading(art);
  }

  /** Frees the rasters that have not been drawn since the last sweep. */
  sweep(): void {
    for (const entry of this.drawn) {
      for (const [key, raster] of entry.rasters) {
        if (!raster.isInUse) entry.rasters.delete(key);
        raster.isInUse = false;
      }
      for (const lookup of entry.lastLookups) lookup.raster = undefined;
      if (entry.rasters.size === 0) this.drawn.delete(entry);
    }
  }

  private startLoading(art: Art): Entry {
    const entry = createEntry();
    this.entries.set(art, entry);
    const loaded = loadDrawing(art)
      .then((drawing) => {
        entry.drawing = drawing;
      })
      .catch((error) => this.faults.report(art, error))
      .then(() => {
        this.loading.delete(loaded);
        this.onLoad();
      });
    this.loading.add(loaded);
    return entry;
  }
}
