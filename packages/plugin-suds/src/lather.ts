import { type Contact, cellAt, TILE, TILE_COUNT, TILES_ACROSS } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import { createLoad, type Paper } from '@splodge/plugin-paper';
import type { Bubbles } from './bubbles';
import type { Foam } from './foam';
import type { SudsContext } from './state';

// All tuned by eye.
/** Water lathers if it stands this many cells deep, with this much soap to a part of it. */
const SUDSY = { depth: 0.08, soap: 0.01 };
/** Cells/s from which a rub whips air in, and the cells³ for each cell² that it sweeps. */
const BRISK = 40;
const WHIPPED = 3;
/** Cells: the widest foot that whips more for being wider. */
const WIDEST = 8;
const LIFTED = { water: 0.25, goop: 0, dust: 0, colour: 0, depth: 0.3 };
/** Cells/s of wind that blow bubbles off it, the steps between two tries at a tile, and the chance of each. */
const BLOWING = { from: 45, period: 12, chance: 0.35 };

/** Soapy water froths where it is stirred, and gives off bubbles in a wind. */
export class Lather {
  private readonly lifted = createLoad();
  private readonly wind = { x: 0, y: 0 };

  constructor(
    private readonly context: SudsContext,
    private readonly paper: Paper,
    private readonly air: Air | undefined,
    private readonly foam: Foam,
    private readonly bubbles: Bubbles,
  ) {}

  stir({ x, y, z, vx, vy, sweptX, sweptY, radius, slip, takes }: Contact): void {
    const swept = hypot(sweptX, sweptY);
    if (z > 0 || slip < 0.5 || swept === 0 || takes !== 'nothing' || hypot(vx, vy) < BRISK) return;
    // It has just ploughed what was under it, so the water is read ahead.
    const [aheadX, aheadY] = [((radius + 1) * sweptX) / swept, ((radius + 1) * sweptY) / swept];
    if (!this.isSudsy(x + aheadX, y + aheadY)) return;
    const width = Math.min(WIDEST, radius + 2);
    this.paper.pickUp(x + aheadX, y + aheadY, width, this.lifted, LIFTED);
    const gas = WHIPPED * 2 * width * swept;
    this.foam.froth(x - 1.5 * aheadX, y - 1.5 * aheadY, width, this.lifted, 1, gas);
  }

  blow(): void {
    const { air, context, paper, wind } = this;
    if (!air || air.fastest < BLOWING.from) return;
    const { clock, dice } = context;
    for (let tile = clock.step % BLOWING.period; tile < TILE_COUNT; tile += BLOWING.period) {
      if (!paper.sheet.water.awake[tile]) continue;
      const x = TILE * ((tile % TILES_ACROSS) + 0.5);
      const y = TILE * (Math.floor(tile / TILES_ACROSS) + 0.5);
      if (!this.isSudsy(x, y)) continue;
      air.windAt(x, y, wind);
      if (hypot(wind.x, wind.y) < BLOWING.from || !dice.chance(BLOWING.chance)) continue;
      const [vx, vy] = [wind.x + dice.between(-30, 30), wind.y + dice.between(-30, 30)];
      const radius = dice.between(3, 9);
      this.bubbles.add({ id: context.newName('bubble'), x, y, vx, vy, radius });
      context.sound('bubble-blow', x, y, 0.06, 0, 1.4 - radius / 25);
    }
  }

  private isSudsy(x: number, y: number): boolean {
    const cell = cellAt(x, y);
    const depth = this.paper.waterAt(cell);
    return depth > SUDSY.depth && this.paper.soluteAt(cell, 'soap') > SUDSY.soap * depth;
  }
}
