import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Disc, Painter } from '@splodge/view';
import { Target } from './gl/target';
import type { Grid } from './layout';
import type { PagePainter } from './paint/painter';

export const MAGNIFICATION = 1.25;
/** Dusk falls on the sheet under the glass, so that bright marks show on white paper. */
const DUSK = { colour: 0x1f2f86, alpha: 0.54 };
/** What lies beyond the page's edge. */
const TABLE = 0xdfa968;
const SIDES = 64;

const RIM = Array.from({ length: SIDES }, (_, at) => (2 * Math.PI * at) / SIDES);
const UVS = Float32Array.from(
  RIM.flatMap((angle) => [0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2]),
);
const FAN = Uint32Array.from(RIM.slice(2).flatMap((_, at) => [0, at + 1, at + 2]));

/** The glass's place on the page, and what it reveals there. */
export interface Sight {
  readonly glass: Disc;
  reveal(painter: Painter): void;
}

/** Draws the page a second time, larger and with the overlays on it, and shows a disc of that. */
export class Magnifier {
  private target: Target | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly painter: PagePainter,
  ) {}

  /** Call it before the page itself is painted. `density` is the pixels a cell that the page gets. */
  look({ glass, reveal }: Sight, density: number, paintPage: () => void): void {
    const { painter } = this;
    const size = Math.max(2, Math.ceil(2 * glass.radius * density));
    const reach = glass.radius / MAGNIFICATION;
    const [x, y] = [glass.x - reach, glass.y - reach];
    const grid: Grid = { x, y, width: size, height: size, pixel: (2 * reach) / size };
    if (this.target?.grid.width !== size) {
      this.target?.dispose();
      this.target = new Target(this.gl, grid);
    }
    painter.density = density * MAGNIFICATION;
    painter.fill([x, y, 2 * reach, 2 * reach], 'sheet', TABLE);
    paintPage();
    painter.fill([0, 0, PAGE_WIDTH, PAGE_HEIGHT], 'sheet', DUSK.colour, DUSK.alpha);
    reveal(painter);
    painter.finishInto(this.target, grid);
  }

  /** Lays what it last looked at over all that has been painted. */
  show({ x, y, radius }: Disc): void {
    const positions = UVS.map((share, at) => (at % 2 === 0 ? x : y) + radius * (2 * share - 1));
    const disc = { positions, uvs: UVS, indices: FAN };
    if (this.target) this.painter.wrap(this.target.whole, disc, 'overlay');
  }
}
