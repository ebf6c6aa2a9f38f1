import { DT, Hazard } from '@splodge/kernel';
import { hypot, noise, smoothstep, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import { TONGUE_SIZE } from './figures';
import type { Patches } from './patches';
import type { Shelters } from './shelters';
import type { HeatContext } from './state';

/** Cells that a tongue of size 1 reaches in still air, and how much further a wind can draw it out. */
const REACH = { still: 31, blown: 13 } as const;
/** Cells/s of wind that lay it over by about 45°. */
export const LEANING = 34;
/** Cells from burning paper at which animals move off. The tallest tongue reaches 49. */
const BERTH = 55;
/** A stronger tongue is no larger. */
const FULL_STRENGTH = 5 / 6;

/** How large a tongue is drawn, from 0 to a little over 1. */
export function sizeOf(strength: number): number {
  return Math.sqrt(1.5 * Math.min(FULL_STRENGTH, strength));
}

/** No part of a tongue's picture is further from its root than this many cells, however it sways. */
export function tongueReach(strength: number, wind: number): number {
  return sizeOf(strength) * (REACH.still + REACH.blown * Math.min(1, wind / LEANING));
}

/** The tongues of flame that stand on burning paper. */
export class Tongues {
  private readonly list: number[] = [];
  private length = 0;
  /** A fire has over a hundred, in every step, so they are reused. */
  private readonly hazards: Hazard[] = [];
  private readonly wind: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: HeatContext,
    private readonly patches: Patches,
    private readonly air: Air,
    private readonly shelters: Shelters,
  ) {
    context.on(context.hooks.hazards, (hazards) => {
      if (!context.state.isBurning) return;
      const list = this.now();
      for (let at = 0, used = 0; at < list.length; at += TONGUE_SIZE) {
        const reach = tongueReach(list[at + 2], hypot(list[at + 3], list[at + 4]));
        // One that has ducked right down is not drawn, and is about to go out.
        if (reach === 0) continue;
        this.hazards[used] ??= Object.assign(new Hazard(), { maker: 'flame' });
        const hazard = this.hazards[used++];
        hazard.outline.clear().add(reach, list[at], list[at + 1]);
        hazard.berth = BERTH - reach;
        hazards.all.push(hazard);
      }
    });
  }

  /** As the extras of `FLAMES`. The list is reused. */
  now(): number[] {
    const { flame } = this.context.layers;
    this.shelters.ask((x, y, reach) => flame.isAwakeNear(x, y, reach + BERTH));
    this.length = 0;
    this.patches.forEach(this.add);
    this.list.length = this.length;
    return this.list;
  }

  private readonly add = (x: number, y: number, fire: number): void => {
    const wind = this.air.windAt(x, y, this.wind);
    // Tongues take turns to leap and to sink, so that the embers show between them.
    const time = this.context.clock.step * DT;
    const leap = smoothstep(1.7 * noise(x / 9 + 0.5 * time, y / 9, 5) - 0.25);
    const strength = fire * fire * (0.3 + 3.4 * leap * leap);
    // It ducks so as not to reach into a shelter. Its reach goes as the root of its strength.
    const full = Math.min(strength, FULL_STRENGTH);
    const reach = tongueReach(full, hypot(wind.x, wind.y));
    const room = this.shelters.gapFrom(x, y, reach);
    const share = room / reach;
    const { list } = this;
    list[this.length++] = x;
    list[this.length++] = y;
    list[this.length++] = room < reach ? full * share * share : strength;
    list[this.length++] = wind.x;
    list[this.length++] = wind.y;
  };
}
