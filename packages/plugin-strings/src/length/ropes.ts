import { type Contact, gapToFoot, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, cos, sin } from '@splodge/math';
import { LOAD_SIZE, type Paper } from '@splodge/plugin-paper';
import type { StringsContext } from '../state';
import { addPoint, createRope, LINK, RADIUS, type Rope } from './rope';

export const MOST_ROPES = 12;
export const DEFAULT_COLOUR = '#e8433f';
/** Radians that a wavy piece turns for each point along it. */
const WAVINESS = 0.3;

/** The lengths of string on the page. */
export class Ropes {
  constructor(
    private readonly context: StringsContext,
    private readonly paper: Paper,
  ) {}

  get isFull(): boolean {
    return this.context.state.ropes.length >= MOST_ROPES;
  }

  /** Starts one, a single point long. */
  begin(x: number, y: number, colour: string, id?: string): Rope {
    const { context } = this;
    const rope = createRope(id ?? context.newName('string'), context.newOwner(), colour);
    extend(rope, x, y);
    context.state.ropes.push(rope);
    return rope;
  }

  find(owner: number): Rope | undefined {
    return this.context.state.ropes.find((rope) => rope.owner === owner);
  }

  /** Takes away each one that lies under the foot, unless a finger holds it. */
  rubOut(foot: Contact): void {
    const isUnder = ({ count, x, y, holds }: Rope): boolean =>
      holds.length === 0 && x.some((atX, at) => at < count && gapToFoot(foot, atX, y[at]) < 0);
    for (const rope of this.context.state.ropes.filter(isUnder)) this.putAway(rope, 'rubbed-out');
  }

  putAway(rope: Rope, door = 'put-away'): void {
    for (let point = 0; point < rope.count; point++)
      this.paper.discard(rope.loads, door, 1, point * LOAD_SIZE);
    const { ropes } = this.context.state;
    ropes.splice(ropes.indexOf(rope), 1);
  }
}

/** Adds a point, at the nearest place on the page. */
export function extend(rope: Rope, x: number, y: number): void {
  addPoint(rope, clamp(x, RADIUS, PAGE_WIDTH - RADIUS), clamp(y, RADIUS, PAGE_HEIGHT - RADIUS));
}

/** Lays more links from its end, heading along `angle` and swinging `wave` radians to each side. */
export function payOut(rope: Rope, links: number, angle: number, wave = 0): void {
  for (let link = 0; link < links; link++) {
    const heading = angle + wave * cos(WAVINESS * link);
    const end = rope.count - 1;
    extend(rope, rope.x[end] + LINK * cos(heading), rope.y[end] + LINK * sin(heading));
  }
}
