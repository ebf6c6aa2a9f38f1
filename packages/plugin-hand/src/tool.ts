import {
  type Contact,
  type Context,
  type Gesture,
  isOnPage,
  type Tool,
  wasTap,
} from '@splodge/kernel';
import { direction, hypot, type Vec2 } from '@splodge/math';
import type { Stickers } from '@splodge/plugin-bits';
import type { Bodies } from '@splodge/plugin-bodies';
import { createLoad, LOAD_SIZE, type Load, type Paper, transfer } from '@splodge/plugin-paper';
import type { Presses } from './presses';
import type { Prints } from './prints';
import { motionSize } from './size';
import type { Slaps } from './slaps';
import { LANES, lanesOf, Smear } from './smear';

export interface Hand {
  /** It came down on a loose thing, and holds that instead of touching the paper. */
  isHolding: boolean;
  /** Where it last pressed. */
  x: number;
  y: number;
  /** The unit direction in which it last moved. */
  heading: Vec2;
  lanes: Load;
  /** It has slid far enough to be painting, and not printing. */
  isSliding?: boolean;
}

/** kg·cells²/s² of shaking for each cell/s of rubbing. */
const JOLT_PER_SPEED = 10;
/** Cells/s. Rubbing is silent below the first, and no louder or rougher above the second. */
const SLOWEST_HEARD = 25;
const FASTEST_RUB = 900;
const LOUDEST_RUB = 0.1;
const STEPS_BETWEEN_RUBS = 6;
/** Cells of wet paint under the hand from which it squelches. */
const SQUELCH_DEPTH = 0.05;
/** Cells² over which the paint that it carries is shown on its fingers. */
const STAIN_AREA = 20;
/** Cells that a hand may wobble, and still be making a print. */
const PRINT_WOBBLE = 8;
/** With so many fingers down, a hand that has slid less than this share of its radius presses only in every other step. */
const CROWD = 4;
const SHORT_SLIDE = 0.2;

export function handTool(
  context: Context,
  paper: Paper,
  bodies: Bodies | undefined,
  stickers: Stickers | undefined,
  presses: Presses,
  slaps: Slaps,
  prints: Prints,
): Tool<Hand> {
  const smear = new Smear(paper);
  const stain = createLoad();
  const sample = createLoad();

  const voiceOn = ({ x, y, radius }: Contact, wet: string, dry: string): string => {
    const { water, goop, film } = paper.underfoot(x, y, radius);
    return water + goop + film > SQUELCH_DEPTH ? wet : dry;
  };

  const rub = (palm: Contact, age: number): void => {
    const { x, y, radius, owner } = palm;
    const speed = Math.min(FASTEST_RUB, hypot(palm.vx, palm.vy));
    if (speed === 0 || !isOnPage(x, y)) return;
    context.motion(palm, motionSize(radius), owner);
    context.jolt(x, y, JOLT_PER_SPEED * speed, radius, owner);
    if (speed < SLOWEST_HEARD || age % STEPS_BETWEEN_RUBS !== 0) return;
    const briskness = Math.sqrt(speed / FASTEST_RUB);
    const voice = voiceOn(palm, 'hand-smear', 'hand-rub');
    context.sound(voice, x, y, LOUDEST_RUB * briskness, owner, 0.8 + 0.6 * briskness);
  };

  /** One press for all that the finger has moved since the last. */
  const press = (gesture: Gesture, hand: Hand): Contact => {
    const palm = presses.palm(gesture, hand);
    if (!hand.isSliding && gesture.travelled > PRINT_WOBBLE) {
      hand.isSliding = true;
      if (gesture.colour) prints.charge(gesture, hand.lanes, lanesOf(palm.radius));
    }
    if (palm.slip > 0) direction(hand.heading, palm.sweptX, palm.sweptY);
    smear.lift(palm, hand.heading, hand.lanes);
    context.press(palm);
    smear.lay(palm, hand.heading, hand.lanes);
    context.press(presses.cuff(palm, gesture.size));
    hand.x = gesture.x;
    hand.y = gesture.y;
    return palm;
  };

  const canWait = ({ age, owner }: Gesture, { slip, sweptX, sweptY, radius }: Contact): boolean =>
    context.clock.gestures.length >= CROWD &&
    (age + owner) % 2 === 0 &&
    slip > 0 &&
    hypot(sweptX, sweptY) < SHORT_SLIDE * radius;

  /** A hand that is dipped in paint prints on a sticker, and leaves it where it is. */
  const grab = (gesture: Gesture): boolean =>
    (bodies?.grab(gesture) || (!gesture.colour && stickers?.grab(gesture))) ?? false;

  const wipe = ({ size, owner, data }: Gesture<Hand>): void =>
    smear.wipe(presses.rest(data.x, data.y, size, owner), data.heading, data.lanes);

  return {
    id: 'hand',

    // A screen cannot tell how hard a finger came down, so it presses now and is judged when it lifts.
    down(gesture) {
      const { x, y, owner } = gesture;
      // Off the page it grabs nothing, since a lift there would put the thing away.
      const isHolding = isOnPage(x, y) && grab(gesture);
      const hand = { isHolding, x, y, heading: { x: 1, y: 0 }, lanes: createLoad(LANES) };
      if (hand.isHolding) return hand;
      const voice = voiceOn(presses.palm(gesture, hand), 'hand-squelch', 'hand-touch');
      if (isOnPage(x, y)) context.sound(voice, x, y, 0.06, owner);
      press(gesture, hand);
      prints.print(gesture);
      return hand;
    },

    hold(gesture) {
      if (gesture.data.isHolding) stickers?.carry(gesture);
      else {
        const palm = presses.palm(gesture, gesture.data);
        rub(canWait(gesture, palm) ? palm : press(gesture, gesture.data), gesture.age);
      }
    },

    up(gesture) {
      const { x, y, data } = gesture;
      if (data.isHolding) {
        if (bodies?.release(gesture) || stickers?.release(gesture)) slaps.begin(gesture);
        return;
      }
      if (x !== data.x || y !== data.y) press(gesture, data);
      wipe(gesture);
      if (!data.isSliding) prints.pickUp(gesture);
      if (wasTap(gesture) && isOnPage(x, y)) slaps.begin(gesture);
    },

    cancel(gesture) {
      stickers?.drop(gesture);
      if (gesture.data.isHolding) bodies?.drop(gesture);
      else wipe(gesture);
    },

    /** The paint on its fingers as 0xaarrggbb, or −1 while it holds a thing. */
    pose({ data }) {
      if (data.isHolding) return -1;
      stain.fill(0);
      for (let at = 0; at < data.lanes.length; at += LOAD_SIZE) {
        for (let slot = 0; slot < LOAD_SIZE; slot++) sample[slot] = data.lanes[at + slot];
        transfer(sample, stain, 1);
      }
      return paper.colourOf(stain, STAIN_AREA) >>> 0;
    },
  };
}
