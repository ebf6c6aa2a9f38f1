// How things set the air moving.
import { type Contact, DT, footArea, type Motion, SQUARE } from '@splodge/kernel';
import { clamp, exp, hypot, smoothstep } from '@splodge/math';
import { type Grid, wake } from './grid';
import { COLUMNS, ROWS } from './kernels/constants';
import type { AirState } from './state';
import { TURN } from './turns';
import type { Wind } from './wind';

/** Cells/s. Nothing moves the air faster. */
const FASTEST = 600;
/** Cells. A narrower source would fall between the squares, so it is spread this wide. */
const NARROWEST = 1.5 * SQUARE;
/** Cells/s. A thing that would move its square of air more slowly than this lets it sleep. */
const LEAST_STIR = 12;
/** Cells of air that a blow squeezes out, and the most cells/s that it gives them. Tuned so that a slap scatters flour. */
const CUSHION = 2.5;
const FASTEST_PUFF = 320;
/** The share of a puff that is left after a step: it fades e-fold in a tenth of a second. */
const PUFF_KEPT = exp(-DT / 0.1);
/** Radius times speed, in cells²/s. A smaller puff is none, so paws and bouncing marbles make no wind. */
const LEAST_PUFF = 300;
const MOST_PUFFS = 16;

/** Brings the values in a disc a share of the way to `speed`. (column, row) and `reach` are in squares. */
function drag(
  grid: Grid,
  column: number,
  row: number,
  reach: number,
  speed: number,
  share: number,
): void {
  const { data } = grid;
  const right = Math.min(COLUMNS - 1, column + reach);
  const bottom = Math.min(ROWS - 1, row + reach);
  for (let y = Math.max(0, Math.ceil(row - reach)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.ceil(column - reach)); x <= right; x++) {
      const hold = share * smoothstep(reach - hypot(x - column, y - row));
      data[y * COLUMNS + x] += hold * (speed - data[y * COLUMNS + x]);
    }
  }
  wake(grid);
}

export class Stirring {
  constructor(
    private readonly wind: Wind,
    private readonly state: AirState,
  ) {}

  push(x: number, y: number, radius: number, vx: number, vy: number, share = 1): void {
    if (!(radius > 0 && Number.isFinite(x + y + radius + vx + vy))) return;
    const { wind, state } = this;
    const reach = Math.max(radius, SQUARE) / SQUARE + 0.5;
    const towardsX = clamp(vx - state.steady.x, -FASTEST, FASTEST);
    const towardsY = clamp(vy - state.steady.y, -FASTEST, FASTEST);
    drag(wind.x, x / SQUARE - 1, y / SQUARE - 0.5, reach, towardsX, share);
    drag(wind.y, x / SQUARE - 0.5, y / SQUARE - 1, reach, towardsY, share);
    state.gust = Math.max(state.gust, share * hypot(towardsX, towardsY));
  }

  /**
   * Pressure would cancel any push that points all round, so this is air that comes down from above:
   * 2π·radius·speed of it, shared out as 1 − (d/radius)².
   */
  blow(x: number, y: number, radius: number, speed: number): void {
    if (!(radius > 0 && speed > 0 && Number.isFinite(x + y + radius))) return;
    const { inflow } = this.wind;
    const reach = Math.max(radius, NARROWEST) / SQUARE;
    // A turn's inflow is the mean of its steps'.
    const peak = (4 * radius * Math.min(speed, FASTEST)) / (TURN.usual * SQUARE * reach * reach);
    const column = x / SQUARE - 0.5;
    const row = y / SQUARE - 0.5;
    const right = Math.min(COLUMNS - 1, column + reach);
    const bottom = Math.min(ROWS - 1, row + reach);
    for (let down = Math.max(0, Math.ceil(row - reach)); down <= bottom; down++) {
      for (let across = Math.max(0, Math.ceil(column - reach)); across <= right; across++) {
        const far = hypot(across - column, down - row) / reach;
        inflow.data[down * COLUMNS + across] += peak * Math.max(0, 1 - far * far);
      }
    }
    wake(inflow);
  }

  /** A mover takes the air inside it along. Pressure makes that a dipole: out in front, and in behind. */
  follow({ x, y, z, size, vx, vy }: Motion): void {
    // One that is smaller than the grid can show drags its square only a little.
    const filled = Math.min(1, (size * size) / (NARROWEST * NARROWEST));
    const share = (filled * size) / (size + Math.max(0, z));
    if (share * hypot(vx, vy) >= LEAST_STIR) this.push(x, y, size, vx, vy, share * filled);
  }

  /** A blow squeezes out the air under its foot, at −vz·radius/(2·cushion). */
  puff(contact: Contact): void {
    if (contact.vz >= 0) return;
    const { puffs } = this.state;
    const radius = Math.sqrt(footArea(contact) / Math.PI);
    const speed = Math.min(FASTEST_PUFF, (-contact.vz * radius) / (2 * CUSHION));
    if (radius * speed < LEAST_PUFF || puffs.length >= MOST_PUFFS) return;
    puffs.push({ x: contact.x, y: contact.y, radius, speed });
  }

  blowPuffs(): void {
    const { puffs } = this.state;
    for (let at = puffs.length - 1; at >= 0; at--) {
      const puff = puffs[at];
      this.blow(puff.x, puff.y, puff.radius, puff.speed);
      puff.speed *= PUFF_KEPT;
      if (puff.radius * puff.speed < LEAST_PUFF / 4) puffs.copyWithin(at, at + 1).length--;
    }
  }
}
