import {
  type Context,
  createContact,
  DT,
  defineFigure,
  type Figure,
  type Gesture,
  STEPS_PER_SECOND,
  wasTap,
} from '@splodge/kernel';
import { type Axle, atan2, cos, hypot, Outline, sin, TAU, wrapAngle } from '@splodge/math';
import type { paper as paperPlugin } from '@splodge/plugin-paper';
import { outlinePin, PIN_HEADING, PIN_RADIUS, shapePin, slammedPin } from './pin';
import { PinCoats, type Roller } from './pin-coat';

export interface Pin extends Roller {
  /** The `owner` of the gesture that holds it, or 0 while it waits for the next. */
  holder: number;
  /** Cells above the paper, and steps for which it has waited. */
  z: number;
  waited: number;
  /** It is raised over an animal, and out of sight until that has moved. */
  isHeldBack?: boolean;
}

/** A painted pin's extras are the colours of its coat. */
const FIELDS = ['x', 'y', 'z', 'angle', 'turns'] as const;
export type PinField = (typeof FIELDS)[number];
export const PIN: Figure<PinField> = defineFigure('presses.pin', FIELDS);

/** It stays up for as long as the touch may yet be a tap: seconds, and cells slid. */
const HOVER_SECONDS = 0.22;
const HOVER_CELLS = 5;
/** Cells of rolling in which it swings most of the way round to lie across its path. */
const TURNING = 14;
/** Cells between one knock of its rumble and the next. */
const RUMBLE = 25;
/** Steps for which a lifted pin keeps its paint for the next stroke. */
const KEPT_WET = 10 * STEPS_PER_SECOND;

/** It rolls backwards as readily as forwards, so it turns by a quarter at most. */
function turnToward(heading: number, dx: number, dy: number, share: number): number {
  return wrapAngle(heading + (share * wrapAngle(2 * (atan2(dy, dx) - heading))) / 2);
}

/** Brings the `rolling-pin` tool. `slam` swings it down where a finger has tapped. */
export function addRollingPin(
  context: Context<{ pins: Pin[] }>,
  slam: (gesture: Gesture) => void,
): void {
  const { state, hooks } = context;
  const paper = context.optional<typeof paperPlugin>('paper');
  const coats = paper && new PinCoats(paper);
  const press = createContact({ maker: slammedPin.id });
  const picture = new Outline();
  const next: Axle = { x: 0, y: 0, angle: 0 };

  const heldBy = (holder: number): Pin | undefined => {
    for (let at = 0; at < state.pins.length; at++)
      if (state.pins[at].holder === holder) return state.pins[at];
    return undefined;
  };
  const putAway = (pin: Pin): void => {
    coats?.wipe(pin);
    state.pins.splice(state.pins.indexOf(pin), 1);
  };
  const letGo = ({ owner }: Gesture): void => {
    const pin = heldBy(owner);
    if (pin && (!pin.coat || heldBy(0))) putAway(pin);
    else if (pin) pin.holder = pin.waited = 0;
  };

  /** Says whether it must stay up. It comes down already facing the way that the finger set off. */
  const hover = (pin: Pin, { x, y, owner }: Gesture, isDue: boolean): boolean => {
    if (isDue && (x !== pin.x || y !== pin.y))
      pin.angle = turnToward(pin.angle, x - pin.x, y - pin.y, 1);
    if (pin.isHeldBack) Object.assign(pin, { x, y });
    shapePin(press, pin.angle);
    Object.assign(press, { x: pin.x, y: pin.y, vx: 0, vy: 0, owner });
    outlinePin(picture.clear(), pin, pin.angle, true);
    pin.isHeldBack = hooks.holdBlow.call(press, picture) === true;
    return pin.isHeldBack;
  };

  const roll = (pin: Pin, { x, y, vx, vy, owner }: Gesture): void => {
    const dx = x - pin.x;
    const dy = y - pin.y;
    const swept = hypot(dx, dy);
    pin.z = 0;
    next.x = press.x = x;
    next.y = press.y = y;
    next.angle = turnToward(pin.angle, dx, dy, Math.min(1, swept / TURNING));
    shapePin(press, next.angle);
    press.sweptX = dx;
    press.sweptY = dy;
    press.vx = vx;
    press.vy = vy;
    press.owner = owner;
    context.press(press);
    if (swept === 0) return;

    const turns = pin.turns + (dx * cos(next.angle) + dy * sin(next.angle)) / (TAU * PIN_RADIUS);
    coats?.roll(pin, next, turns);
    const knocks = (TAU * PIN_RADIUS) / RUMBLE;
    if (Math.floor(turns * knocks) !== Math.floor(pin.turns * knocks))
      context.sound('pin-roll', x, y, 0.12, owner);
    context.motion(press, 2 * PIN_RADIUS, owner);
    Object.assign(pin, next).turns = turns;
  };

  context.tool({
    id: slammedPin.id,
    down({ x, y, owner }) {
      const lifted = { x, y, z: slammedPin.top, angle: PIN_HEADING, holder: owner, waited: 0 };
      const waiting = heldBy(0);
      if (waiting) Object.assign(waiting, lifted);
      else state.pins.push({ ...lifted, turns: 0, coat: null });
      context.sound('pin-roll', x, y, 0.06, owner, 1.6);
    },
    hold(gesture) {
      const pin = heldBy(gesture.owner);
      const isDue = gesture.age * DT > HOVER_SECONDS || gesture.travelled > HOVER_CELLS;
      if (!pin || (pin.z > 0 && hover(pin, gesture, isDue))) return;
      if (isDue) roll(pin, gesture);
    },
    up(gesture) {
      letGo(gesture);
      if (wasTap(gesture)) slam(gesture);
    },
    cancel: letGo,
  });

  const wait = (steps: number): void => {
    const pin = heldBy(0);
    if (!pin) return;
    pin.waited += steps;
    if (pin.waited >= KEPT_WET) putAway(pin);
  };
  context.onStep('fade', () => wait(1));
  context.on(hooks.skip, (seconds) => wait(seconds * STEPS_PER_SECOND));
  context.on(hooks.hazards, (hazards) => {
    for (const { owner, vx, vy } of context.clock.gestures) {
      const pin = heldBy(owner);
      if (!pin || pin.isHeldBack) continue;
      const hazard = hazards.add(slammedPin.id, owner);
      outlinePin(hazard.outline, pin, pin.angle, pin.z > 0);
      hazard.vx = vx;
      hazard.vy = vy;
    }
  });
  context.on(hooks.show, (list) => {
    for (const pin of state.pins)
      if (pin.holder !== 0 && !pin.isHeldBack)
        list.add(PIN, pin, pin.coat ? coats?.coloursOf(pin.coat) : undefined);
  });
  if (paper) {
    context.on(paper.hooks.census, (count) => {
      for (const { coat } of state.pins) if (coat) count(coat);
    });
  }
}
