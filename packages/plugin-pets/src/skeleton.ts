// Every joint of a pet. Its picture and its outline are both hung on these, so they cannot drift apart.
import { clamp, cos, lerp, sin, wrapAngle } from '@splodge/math';
import {
  createPlace,
  facingOf,
  headAt,
  type Place,
  type Posture,
  sideOf,
  spineAt,
  swivelOf,
} from './anatomy';
import type { Breed } from './breed';
import { EXTRAS, TAIL_JOINTS } from './figures';
import type { Mind } from './mind';

export interface Leg {
  /** The middle of its shoulder or its haunch. */
  readonly top: Place;
  readonly paw: Place;
}

/** The last spot of its coat that is used. */
export const CROWN = 6;

/** The share of a paw's swing that the top of its leg follows, and radians that this turns for each track. */
const FOLLOWS = { along: 0.28, turn: 0.22 } as const;
/** Where a sitting pet's joints are: shares of the way to its rump, and of its girth to the side. */
const SEATED = {
  fore: { top: [0.2, 0.5], paw: [0.98, 0.44] },
  hind: { top: [0.66, 0.98], paw: [0.98, 1.42] },
} as const;

/** Writes its paws and its tail as a figure's extras have them. */
export function packLimbs({ paws, tail }: Mind, limbs: Float32Array): Float32Array {
  for (let n = 0; n < 4; n++) {
    const at = EXTRAS.paws + 4 * n;
    limbs[at] = paws[n].x;
    limbs[at + 1] = paws[n].y;
    limbs[at + 2] = paws[n].angle;
    limbs[at + 3] = paws[n].lift;
  }
  limbs.set(tail, EXTRAS.tail);
  return limbs;
}

function moveTowards(place: Place, to: Readonly<Place>, share: number): void {
  place.x = lerp(place.x, to.x, share);
  place.y = lerp(place.y, to.y, share);
  place.angle += share * wrapAngle(to.angle - place.angle);
}

export class Skeleton {
  readonly head: Place = createPlace();
  /** A raised head is nearer to the eye. */
  headSize = 1;
  readonly legs: readonly Leg[] = [0, 1, 2, 3].map(() => ({
    top: createPlace(),
    paw: createPlace(),
  }));
  /** From its root to its tip. Each points at the next. */
  readonly tail: readonly Place[] = Array.from({ length: TAIL_JOINTS + 1 }, createPlace);
  private readonly spare = createPlace();

  constructor(private readonly breed: Breed) {}

  /** `limbs` is from `packLimbs`. */
  arrange(pose: Readonly<Posture>, limbs: Float32Array): this {
    headAt(this.breed.build, pose, this.head);
    this.headSize =
      0.88 + 0.08 * pose.tip + 0.04 * pose.curl + 0.08 * pose.sit - 0.02 * pose.crouch;
    for (let n = 0; n < 4; n++) this.arrangeLeg(pose, limbs, n);
    this.arrangeTail(pose, limbs);
    return this;
  }

  /** Where a spot of its coat is: three pairs from its rump to its shoulders, and its crown. */
  spotAt(pose: Readonly<Posture>, spot: number, out: Place): Place {
    const { build, girths } = this.breed;
    const side = sideOf(spot);
    if (spot === CROWN) return this.onHead(-girths.head * this.headSize, 0, out);
    const along = build.rump * (0.76 - 0.33 * (spot >> 1) + 0.06 * side * (1 - 2 * (spot >> 2)));
    const aside = 0.5 * side * (1 + pose.sit * (1.1 - 0.2 * (spot >> 1))) - 0.35 * pose.curl;
    return spineAt(build, pose, along, aside * girths.body, out);
  }

  private onHead(ahead: number, aside: number, out: Place): Place {
    const { x, y, angle } = this.head;
    out.x = x + ahead * cos(angle) - aside * sin(angle);
    out.y = y + ahead * sin(angle) + aside * cos(angle);
    out.angle = angle;
    return out;
  }

  private arrangeLeg(pose: Readonly<Posture>, limbs: Float32Array, n: number): void {
    const { build, girths } = this.breed;
    const { top, paw } = this.legs[n];
    const { sit, lie, curl, crouch } = pose;
    const { spare } = this;
    const isFore = n < 2;
    const side = sideOf(n);
    const at = EXTRAS.paws + 4 * n;
    paw.x = limbs[at];
    paw.y = limbs[at + 1];
    paw.angle = limbs[at + 2];

    const stance = isFore ? build.shoulder : build.hip;
    const home = spineAt(build, pose, stance, 0, spare, 0);
    const ahead = (paw.x - home.x) * cos(home.angle) + (paw.y - home.y) * sin(home.angle);
    const swing = clamp(ahead / build.track, -1.2, 1.2) * (1 - facingOf(pose));
    const along = stance + build.track * ((isFore ? -0.36 : 0.42) + FOLLOWS.along * swing);
    const spread = (isFore ? 0.68 + 0.16 * lie : 0.7 + 0.2 * lie) + 0.14 * crouch - 0.3 * curl;
    spineAt(build, pose, along, side * spread * girths.body, top);
    top.angle += side * (FOLLOWS.turn * swing + (isFore ? 0 : 0.15 * lie));

    // It rests its chin on its forepaws, and folds the others beside it. One that is reaching stays out.
    const isDown = n === 1 ? 1 - limbs[at + 3] : 1;
    if (lie + curl > 0) {
      if (isFore) this.onHead(girths.chin, 0.55 * side * girths.body, spare);
      else spineAt(build, pose, 0.45 * build.hip, side * girths.body * 1.35 * lie, spare);
      moveTowards(paw, spare, isDown * Math.min(1, lie + curl));
    }
    if (sit === 0) return;
    const seated = isFore ? SEATED.fore : SEATED.hind;
    spineAt(build, pose, seated.top[0] * build.rump, side * seated.top[1] * girths.body, spare);
    spare.angle += 0.3 * side;
    moveTowards(top, spare, sit);
    spineAt(build, pose, seated.paw[0] * build.rump, side * seated.paw[1] * girths.body, spare);
    spare.angle += Math.PI - (isFore ? 0 : 0.7 * side);
    moveTowards(paw, spare, isDown * sit);
    if (isDown === 1) return;
    // A paw that it lifts to its nose comes up from below, beside its mouth.
    const lifted = sit * (1 - isDown);
    paw.x += lifted * 0.6 * girths.chin * cos(pose.down - 0.7);
    paw.y += lifted * 0.6 * girths.chin * sin(pose.down - 0.7);
    top.x += lifted * 0.7 * girths.chin * cos(pose.down - 0.2);
    top.y += lifted * 0.7 * girths.chin * sin(pose.down - 0.2);
    paw.angle += lifted * wrapAngle(pose.down + 2.8 - paw.angle);
  }

  private arrangeTail(pose: Readonly<Posture>, limbs: Float32Array): void {
    const { build, girths } = this.breed;
    const { sit, curl } = pose;
    const piece = (girths.tailLength * (1 + 0.3 * curl)) / TAIL_JOINTS;
    // Seated, it comes out from behind one haunch.
    const turn = swivelOf(pose) + 1.45 * sit;
    const aside = -0.36 * build.curled * curl - girths.body * sit;
    let joint = spineAt(build, pose, build.rump + 4 + 3.5 * curl + 6 * sit, aside, this.tail[0]);
    for (let n = 0; n < TAIL_JOINTS; n++) {
      const next = this.tail[n + 1];
      next.angle = joint.angle = limbs[EXTRAS.tail + n] + turn;
      next.x = joint.x + piece * cos(joint.angle);
      next.y = joint.y + piece * sin(joint.angle);
      joint = next;
    }
  }
}
