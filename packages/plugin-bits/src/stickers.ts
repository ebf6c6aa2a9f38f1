import { type DrawList, type Gesture, isOnPage, refuse, type Tool, wasTap } from '@splodge/kernel';
import { distance } from '@splodge/math';
import { addBit, type Bit, type BitsContext, removeBit, roomFor, type Surroundings } from './bit';
import { CARRIED, CARRIERS } from './figures';
import { checkName, isLetter, radiusAt, SHEET } from './sheet';

/** Cells above the paper. */
const HELD_AT = 6;
/** Cells that a finger may wobble before a sticker that was already there goes with it. */
const WOBBLE = 4;
/** The share of its radius within which a finger picks up a letter. It is narrow, and the next one goes close beside it. */
const LETTER_REACH = 0.65;
/** The most radians by which a new one is askew. */
const ASKEW = { picture: 0.3, letter: 0.06 };

/** How a tool takes hold of a sticker. Each does nothing for a finger that holds none. */
export interface Stickers {
  /** From the lowest up, with the confetti. A restore replaces them: keep no reference. */
  all(): readonly Bit[];
  /** Peels off the uppermost sticker under the finger. Returns whether there was one. */
  grab(gesture: Gesture): boolean;
  /** Brings it to where the finger is now. */
  carry(gesture: Gesture): void;
  /** Sticks it down, or puts it away if it is off the page. Returns true if the finger only tapped it. */
  release(gesture: Gesture): boolean;
  /** The finger is cancelled: leaves it where it is. */
  drop(gesture: Gesture): void;
  /** Shows one over what you have just shown in this band, at a share of its size and a share of its width. */
  showOver(
    list: DrawList,
    bit: Bit,
    band: (typeof CARRIERS)[number],
    scale?: number,
    width?: number,
  ): void;
}

export function poseOf({ x, y, z, radius, angle, tumble, luck, glue, colour, picture = '' }: Bit) {
  const rgb = colour ? Number.parseInt(colour.slice(1), 16) : -1;
  return {
    x,
    y,
    z,
    radius,
    angle,
    tumble,
    luck,
    glue,
    picture: SHEET.indexOf(picture),
    colour: rgb,
  };
}

function take(context: BitsContext, bit: Bit, { x, y, owner }: Gesture, slack: number): void {
  Object.assign(bit, { holder: owner, z: HELD_AT, vx: 0, vy: 0, vz: 0, tumble: 0 });
  bit.grip = { x: bit.x - x, y: bit.y - y, slack };
  context.sound('sticker-peel', x, y, 0.15, owner);
}

export function createStickers(context: BitsContext, around: Surroundings): Stickers {
  const { state } = context;
  const heldBy = ({ owner }: Gesture): Bit | undefined =>
    state.bits.find(({ holder }) => holder === owner);
  const carry = (gesture: Gesture): void => {
    const bit = heldBy(gesture);
    if (!bit?.grip || gesture.travelled < bit.grip.slack) return;
    bit.x = gesture.x + bit.grip.x;
    bit.y = gesture.y + bit.grip.y;
  };
  const drop = (gesture: Gesture): Bit | undefined => {
    const bit = heldBy(gesture);
    if (!bit) return undefined;
    bit.holder = bit.z = 0;
    bit.grip = undefined;
    return bit;
  };
  return {
    all: () => state.bits,
    grab(gesture) {
      const isUnder = (bit: Bit): boolean =>
        bit.kind === 'sticker' &&
        !bit.holder &&
        !bit.isWorn &&
        distance(bit, gesture) < bit.radius * (isLetter(bit.picture) ? LETTER_REACH : 1);
      const bit = state.bits.findLast(isUnder);
      if (bit) take(context, bit, gesture, WOBBLE);
      return bit !== undefined;
    },
    carry,
    release(gesture) {
      carry(gesture);
      const bit = drop(gesture);
      if (!bit) return false;
      bit.glue = 1;
      // One that has been moved goes on top of any that it lands on.
      if (gesture.travelled >= WOBBLE)
        state.bits.push(...state.bits.splice(state.bits.indexOf(bit), 1));
      around.creatures?.settleOn(bit);
      if (isOnPage(bit.x, bit.y)) context.sound('sticker', bit.x, bit.y, 0.2, gesture.owner);
      else removeBit(context, bit, 'left');
      return wasTap(gesture);
    },
    drop,
    showOver: (list, bit, band, scale = 1, width = 1) =>
      list.add(CARRIED, {
        ...poseOf(bit),
        radius: scale * bit.radius,
        width,
        band: CARRIERS.indexOf(band),
      }),
  };
}

/** It brings a new sticker, or peels off the one under the finger, and sticks it where the finger lifts. */
export function stickerTool(context: BitsContext, stickers: Stickers): Tool<void> {
  const chosen = ({ with: picture, colour }: Gesture): Partial<Bit> => {
    const askew = isLetter(picture) ? ASKEW.letter : ASKEW.picture;
    const angle = context.dice.between(-askew, askew);
    if (!picture) return { angle };
    // It is stuck upright as the child sees it, and then turns with the page, so a word stays a word.
    return { picture, colour, angle: angle + (context.hooks.upright.call() ?? 0) };
  };
  const isSpent = (): boolean => roomFor(context, 'sticker') <= 0;
  return {
    id: 'sticker',
    isSpent,
    checkWith: checkName,
    down(gesture) {
      const { x, y, size, travelled } = gesture;
      if (travelled === 0 && stickers.grab(gesture)) return;
      if (isSpent()) return refuse(context, gesture);
      const radius = radiusAt(size);
      take(context, addBit(context, 'sticker', { x, y, radius, ...chosen(gesture) }), gesture, 0);
    },
    move: stickers.carry,
    up: stickers.release,
    cancel: stickers.drop,
  };
}
