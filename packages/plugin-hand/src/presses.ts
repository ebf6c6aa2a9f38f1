import { type Contact, createContact, type Gesture } from '@splodge/kernel';
import { lerp, smoothstep, type Vec2 } from '@splodge/math';
import { CUFF, LEAN, offsetOf, paintingScale } from './anatomy';
import { flatness, handRadius, PALM_RADIUS } from './size';

/** Kilograms of hand and forearm. */
const MASS = 2;
/** More than a sponge, and less than a cat minds. */
const PRESSURE = 0.5;
const LUMPS = 0.1;
/** Tuned so that the trench shows a thin, streaky coat, as finger painting does. */
const PLOUGH = 0.85;
/** A hand that has just come down sinks in over this many steps, so a slap finds paint left to splash. */
const SINKING_STEPS = 20;
/** Cells/s for the usual palm. Tuned so that a slap presses at 1.9. */
const SLAP_SPEED = 150;
/** Cells above the paper: a flat hand's cuff just clears the paint, and a pointing one's clears a mug. */
const LOWEST_CUFF = 2;
const HIGHEST_CUFF = 48;

/** The hand's presses. Each method fills in one reused record. */
export class Presses {
  private readonly skin = createContact({
    pressure: PRESSURE,
    firmness: 0.15,
    mass: MASS,
    maker: 'hand',
  });
  /** It rests no weight on anything, and only shoves. */
  private readonly cloth = createContact({ firmness: 0, mass: MASS, angle: LEAN, maker: 'cuff' });
  private readonly offset: Vec2 = { x: 0, y: 0 };

  /** The fingertip or palm, which has come from `from` since it last pressed. */
  palm(gesture: Gesture, from: Readonly<Vec2>): Contact {
    const palm = this.rest(gesture.x, gesture.y, gesture.size, gesture.owner);
    palm.sweptX = gesture.x - from.x;
    palm.sweptY = gesture.y - from.y;
    palm.vx = gesture.vx;
    palm.vy = gesture.vy;
    palm.slip = palm.sweptX !== 0 || palm.sweptY !== 0 ? 1 : 0;
    if (palm.slip === 0) palm.plough *= smoothstep(gesture.age / SINKING_STEPS);
    return palm;
  }

  /** Its energy grows with its area, so a slap of any size presses alike. */
  slap(x: number, y: number, size: number, owner: number): Contact {
    const slap = this.rest(x, y, size, owner);
    slap.vz = (-SLAP_SPEED * slap.radius) / PALM_RADIUS;
    return slap;
  }

  /** The cuff that follows this palm. */
  cuff(palm: Contact, size: number): Contact {
    const { cloth } = this;
    const offset = offsetOf(CUFF, size, this.offset);
    const scale = paintingScale(size);
    cloth.x = palm.x + offset.x;
    cloth.y = palm.y + offset.y;
    cloth.z = lerp(HIGHEST_CUFF, LOWEST_CUFF, flatness(size));
    cloth.radius = CUFF.radius * scale;
    cloth.halfLength = CUFF.halfLength * scale;
    cloth.height = 2 * cloth.radius;
    cloth.sweptX = palm.sweptX;
    cloth.sweptY = palm.sweptY;
    cloth.vx = palm.vx;
    cloth.vy = palm.vy;
    cloth.owner = palm.owner;
    return cloth;
  }

  /** The fingertip or palm, lying still. */
  rest(x: number, y: number, size: number, owner: number): Contact {
    const { skin } = this;
    skin.x = x;
    skin.y = y;
    skin.radius = handRadius(size);
    skin.lumps = LUMPS * flatness(size);
    // As high as the back of the hand, or as the finger that points down.
    skin.height = 2 * Math.max(skin.radius, PALM_RADIUS);
    skin.sweptX = skin.sweptY = skin.vx = skin.vy = skin.vz = skin.slip = 0;
    skin.plough = PLOUGH;
    skin.owner = owner;
    return skin;
  }
}
