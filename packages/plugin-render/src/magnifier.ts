import type { Disc, Painter } from '@splodge/view';
import { Target } from './gl/target';
import type { Grid } from './layout';
import type { PagePainter } from './paint/painter';
import { EVEN_WITHIN, MAGNIFICATION, seenReach } from './refraction';
import { PLAIN_WOOD } from './table';

const SIDES = 64;
const OUTER_RINGS = 8;

/** The lens as a mesh of rings, each with its radius as a share of the glass's. */
const RINGS = [
  0,
  ...Array.from(
    { length: OUTER_RINGS + 1 },
    (_, at) => EVEN_WITHIN + ((1 - EVEN_WITHIN) * at) / OUTER_RINGS,
  ),
];
const DIRECTIONS = Array.from({ length: SIDES }, (_, at) => (2 * Math.PI * at) / SIDES).flatMap(
  (angle) => [Math.cos(angle), Math.sin(angle)],
);
const OFFSETS = Float32Array.from(RINGS.flatMap((ring) => DIRECTIONS.map((way) => way * ring)));
const UVS = Float32Array.from(
  RINGS.flatMap((ring) => DIRECTIONS.map((way) => 0.5 + (way * seenReach(ring)) / 2)),
);
const INDICES = Uint32Array.from(
  Array.from({ length: SIDES * (RINGS.length - 1) }, (_, at) => {
    const next = at - (at % SIDES) + ((at + 1) % SIDES);
    return [at, at + SIDES, next + SIDES, at, next + SIDES, next];
  }).flat(),
);

/** Where the glass lies on the page, and how to paint the overlays under it. */
export interface GlassContent {
  readonly glass: Disc;
  paintOverlays(painter: Painter): void;
}

/** Draws the page under the glass into a texture, with the overlays on it, and shows that enlarged. */
export class Magnifier {
  private target: Target | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly painter: PagePainter,
  ) {}

  /** Call it before the page itself is painted. `density` is the page's pixels a cell. */
  renderToTexture(
    { glass, paintOverlays }: GlassContent,
    density: number,
    paintPage: () => void,
  ): void {
    const { painter } = this;
    const across = 2 * glass.radius;
    const size = Math.max(2, Math.ceil(across * density * MAGNIFICATION));
    const [x, y] = [glass.x - glass.radius, glass.y - glass.radius];
    const grid: Grid = { x, y, width: size, height: size, pixel: across / size };
    if (this.target?.grid.width !== size) {
      this.target?.dispose();
      this.target = new Target(this.gl, grid);
    }
    painter.density = density * MAGNIFICATION;
    painter.fill([x, y, across, across], 'sheet', PLAIN_WOOD);
    paintPage();
    paintOverlays(painter);
    painter.finishInto(this.target, grid);
  }

  /** Paints the texture on top of everything else. */
  paint({ x, y, radius }: Disc): void {
    const positions = OFFSETS.map((offset, at) => (at % 2 === 0 ? x : y) + radius * offset);
    const lens = { positions, uvs: UVS, indices: INDICES };
    if (this.target) this.painter.texturedMesh(this.target.whole, lens, 'overlay');
  }
}
