import * as v from 'valibot';
import { InputError, within } from './errors';
import { field, type Parsed } from './fields';
import { type Gesture, slide, type Tool } from './gesture';
import { DT } from './page';
import { RAINBOW, rainbowAt } from './rainbow';
import type { Registry } from './registry';

export const DEFAULT_SIZE = 0.4;
/** Enough for two children. Any more fingers are ignored. */
export const MOST_FINGERS = 20;
/** Events do not come evenly, so a finger's speed takes only this share from the latest step. */
const SPEED_SHARE = 0.5;
/** Cells/s. A slower finger counts as still. */
const STANDING_STILL = 0.5;
/** Cells of stroke from one band of a rainbow to the next. Tuned by eye. */
const RAINBOW_BAND = 40;
const COLOUR_FAULT = `expected a colour such as '#ff8800', or '${RAINBOW}'`;

export const TOUCH_FIELDS = {
  phase: v.picklist(['down', 'move', 'up', 'cancel']),
  finger: v.pipe(v.union([field.name, v.number()]), v.transform(String)),
  x: v.optional(field.reach),
  y: v.optional(field.reach),
  time: v.optional(field.between(0, 1e12)),
  force: v.optional(field.share),
  tool: v.optional(field.name),
  size: v.optional(field.share),
  with: v.optional(v.pipe(field.name, v.toLowerCase())),
  colour: v.optional(
    v.pipe(
      v.string(COLOUR_FAULT),
      v.toLowerCase(),
      v.regex(/^(#[0-9a-f]{6}|rainbow)$/, COLOUR_FAULT),
    ),
  ),
  slidOn: v.optional(v.boolean()),
};
export type Touch = Parsed<typeof TOUCH_FIELDS>;

/** Turns touches into one gesture for each finger. */
export class Fingers {
  constructor(
    private readonly state: {
      gestures: Gesture[];
      step: number;
      rainbows: number;
      liftedAt?: number;
    },
    private readonly tools: Registry<Tool>,
    private readonly newOwner: () => number,
    private readonly onUsedUp: (gesture: Gesture) => void,
  ) {}

  check(touch: Touch): void {
    if (touch.phase !== 'down') return;
    for (const name of ['tool', 'x', 'y'] as const) {
      if (touch[name] === undefined) throw new InputError('is missing', name);
    }
    const tool = this.tools.get(touch.tool ?? '', 'tool');
    const material = touch.with;
    if (material) within('with', () => tool.checkWith?.(material));
  }

  touch(touch: Touch): void {
    const gesture = this.state.gestures.find(({ finger }) => finger === touch.finger);
    // A second `down` means that the finger's `up` was lost, so its old gesture is cancelled.
    if (gesture && (touch.phase === 'down' || touch.phase === 'cancel'))
      this.end(gesture, 'cancel');
    else if (gesture) this.follow(gesture, touch);
    if (touch.phase === 'down') this.begin(touch);
  }

  /** Cancels the gesture of every finger that is not in this list. */
  cancelAllExcept(fingers: readonly string[]): void {
    for (const gesture of [...this.state.gestures]) {
      if (!fingers.includes(gesture.finger)) this.end(gesture, 'cancel');
    }
  }

  step(): void {
    const { gestures } = this.state;
    for (let i = 0; i < gestures.length; i++) {
      const gesture = gestures[i];
      gesture.vx += SPEED_SHARE * ((gesture.x - gesture.stepX) / DT - gesture.vx);
      gesture.vy += SPEED_SHARE * ((gesture.y - gesture.stepY) / DT - gesture.vy);
      if (Math.abs(gesture.vx) + Math.abs(gesture.vy) < STANDING_STILL) gesture.vx = gesture.vy = 0;
      this.use(gesture, 'hold');
      gesture.stepX = gesture.x;
      gesture.stepY = gesture.y;
      gesture.age++;
    }
  }

  private begin(touch: Touch): void {
    if (this.state.gestures.length === MOST_FINGERS) return;
    const { finger, x = 0, y = 0, time = this.state.step * DT } = touch;
    const tool = this.tools.get(touch.tool ?? '');
    // biome-ignore format: one row for each part of the record
    const gesture: Gesture = {
      finger, tool: tool.id, owner: this.newOwner(),
      size: touch.size ?? DEFAULT_SIZE, with: touch.with ?? '', colour: touch.colour ?? '',
      x, y, fromX: x, fromY: y, stepX: x, stepY: y, vx: 0, vy: 0,
      force: touch.force ?? 0.5, age: 0, travelled: touch.slidOn ? 1 : 0,
      downTime: time, time, trail: [time, x, y], data: null,
    };
    if (touch.colour === RAINBOW)
      Object.assign(gesture, {
        colour: rainbowAt(this.state.rainbows),
        rainbow: this.state.rainbows++,
      });
    gesture.data = tool.down(gesture) ?? null;
    this.state.gestures.push(gesture);
  }

  private follow(gesture: Gesture, touch: Touch): void {
    const { x = gesture.x, y = gesture.y } = touch;
    gesture.time = Math.max(gesture.time, touch.time ?? gesture.downTime + gesture.age * DT);
    gesture.force = touch.force ?? gesture.force;
    if (x !== gesture.x || y !== gesture.y) {
      slide(gesture, x, y);
      if (gesture.rainbow !== undefined)
        gesture.colour = rainbowAt(gesture.rainbow + gesture.travelled / RAINBOW_BAND);
      this.use(gesture, 'move');
    }
    if (touch.phase === 'up') this.end(gesture, 'up');
  }

  private use(gesture: Gesture, how: 'move' | 'hold'): void {
    const tool = this.tools.find(gesture.tool);
    if (!tool?.[how]) return;
    const hadMore = tool.isSpent?.() === false;
    tool[how](gesture);
    if (hadMore && tool.isSpent?.()) this.onUsedUp(gesture);
  }

  private end(gesture: Gesture, how: 'up' | 'cancel'): void {
    this.state.gestures.splice(this.state.gestures.indexOf(gesture), 1);
    this.state.liftedAt = this.state.step;
    this.tools.find(gesture.tool)?.[how]?.(gesture);
  }
}
