import { type Context, STEPS_PER_SECOND } from '@splodge/kernel';
import { distance, type Vec2 } from '@splodge/math';
import type { tilt } from '@splodge/plugin-tilt';
import { depthInPage } from './edges';
import type { Herd } from './herd';

/** Steps with no play after which she is taken to have gone. */
const LEFT_ALONE = 65 * STEPS_PER_SECOND;
/** A smaller change of slope is only the wobble of a tablet on a lap. */
const TIPPING = 0.1;
const LEVEL: Readonly<Vec2> = { x: 0, y: 0 };

export interface NapTimeState {
  /** When she last played, and the slope then. A page that has never had a finger has none, and stays lively to invite her. */
  lastPlay?: Vec2 & { step: number };
}

/** Animals doze on a page that she has left, so that they neither trample her picture nor drain the battery. */
export class NapTime {
  private readonly slope: Readonly<Vec2>;

  constructor(
    private readonly context: Context<NapTimeState>,
    private readonly herd: Herd,
  ) {
    this.slope = context.optional<typeof tilt>('tilt')?.slope ?? LEVEL;
    context.on(context.hooks.clearTable, () => this.putOff());
  }

  /** Call it for play that needs no finger on the page. */
  putOff(): void {
    if (this.context.state.lastPlay) this.notePlay();
  }

  step(): void {
    const { state, clock } = this.context;
    const isTipped = state.lastPlay && distance(state.lastPlay, this.slope) > TIPPING;
    if (clock.gestures.length > 0 || isTipped) this.notePlay();
    if (!state.lastPlay || clock.step - state.lastPlay.step < LEFT_ALONE) return;
    for (const animal of this.herd.animals) {
      const isOnPage = depthInPage(animal.x, animal.y) > 0;
      if (isOnPage && !animal.isLeaving && animal.dodging === 0)
        this.herd.awake(animal)?.doze?.(animal);
    }
  }

  private notePlay(): void {
    const { state, clock } = this.context;
    state.lastPlay = { step: clock.step, x: this.slope.x, y: this.slope.y };
  }
}
