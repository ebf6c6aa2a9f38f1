import type { Context } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Air, air } from '@splodge/plugin-air';
import type { Paper, paper } from '@splodge/plugin-paper';
import type { Nose, Smells, Sniff, smells } from '@splodge/plugin-smells';
import { LooseThings } from './loose-things';
import { PerchList } from './perches';

const NO_SMELL: Sniff = { x: 0, y: 0, liked: 0, disliked: 0 };

/** The page as an animal finds it. Whatever plugin is missing, that part is still, bare and scentless. */
export class Surroundings {
  readonly perches: PerchList = new PerchList();
  readonly things: LooseThings;
  readonly paper: Paper | undefined;
  readonly smells: Smells | undefined;
  private readonly air: Air | undefined;
  private readonly wind: Vec2 = { x: 0, y: 0 };

  constructor(context: Context) {
    this.things = new LooseThings(context);
    this.paper = context.optional<typeof paper>('paper');
    this.smells = context.optional<typeof smells>('smells');
    this.air = context.optional<typeof air>('air');
  }

  /** The record is reused. */
  windAt({ x, y }: Readonly<Vec2>): Readonly<Vec2> {
    return this.air?.windAt(x, y, this.wind) ?? this.wind;
  }

  /** The record is reused. */
  sniff(nose: Nose, { x, y }: Readonly<Vec2>): Readonly<Sniff> {
    return this.smells?.sniff(nose, x, y) ?? NO_SMELL;
  }
}
