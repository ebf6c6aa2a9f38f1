import { distance, lerp, wrapAngle } from '@splodge/math';
import {
  drawMess,
  Joint,
  LIGHT,
  messColour,
  nearness,
  type Painter,
  seenAngle,
  seenWay,
} from '@splodge/view';
import {
  createPlace,
  DOWN,
  type Place,
  type Posture,
  SHORTER_SITTING,
  sideOf,
  spineAt,
} from '../anatomy';
import { EXTRAS, TAIL_JOINTS } from '../figures';
import { CROWN, Skeleton } from '../skeleton';
import { type Costume, LEG, type PetPose } from './costume';
import { chinShade, dippedPaw, drawRising, lather, pawGloss } from './flourishes';
import { Strip } from './strip';

/** Cells. Its shadow falls as if from this high, and a mesh's is as dark as the renderer's own. */
const BODY_HEIGHT = 6;
const BODY_SHADOW = { band: 'shadows', alpha: 0.3 } as const;
const TAIL_SHADOW = { band: 'shadows', alpha: 0.22 } as const;
const ON_TOP = { band: 'animals' } as const;
/** Radians/s of a shake, and of a sleeper's breathing. */
const SHAKING = 44;
const BREATHING = 2;

/** Less cover than this does not show on a paw. */
const LEAST_ON_PAW = 0.15;

const bodyStrip = new Strip(32, 4);
const tailStrip = new Strip(2 * TAIL_JOINTS, 4);
const spare = createPlace();
const limbs = new Float32Array(EXTRAS.paint);

/** Its paws and tail along the screen's axes, which on a turned sheet are not the page's. */
function seenLimbs(painter: Painter, { x, y }: PetPose, extras: Float32Array): Float32Array {
  for (let at = EXTRAS.paws; at < EXTRAS.tail; at += 4) {
    const [dx, dy] = seenWay(painter, extras[at] - x, extras[at + 1] - y);
    limbs.set([x + dx, y + dy, seenAngle(painter, extras[at + 2]), extras[at + 3]], at);
  }
  for (let at = EXTRAS.tail; at < EXTRAS.paint; at++) limbs[at] = seenAngle(painter, extras[at]);
  return limbs;
}

/** One pet in one frame. */
class Drawing {
  private readonly pose: PetPose & Posture;
  private readonly scale: number;
  private readonly girth: number;
  /** Cells up, for its shadow. */
  private readonly height: number;

  constructor(
    private readonly painter: Painter,
    private readonly costume: Costume,
    private readonly skeleton: Skeleton,
    pose: PetPose,
    private readonly extras: Float32Array,
  ) {
    const { time, reducedMotion } = painter;
    const { lie, curl, crouch, z } = pose;
    const shake = reducedMotion ? 0 : pose.shiver * Math.sin(SHAKING * time);
    this.pose = {
      ...pose,
      angle: seenAngle(painter, pose.angle),
      down: DOWN.usual,
      gaze: pose.gaze + 0.4 * shake,
      bend: pose.bend - 0.009 * shake,
      flop: pose.flop - 0.7 * shake,
    };
    this.scale = nearness(1.5 * z);
    const breath = (0.012 + 0.02 * curl) * Math.sin(BREATHING * time);
    this.girth = 1 + 0.14 * lie + 0.38 * curl - 0.6 * pose.stretch + breath;
    this.height = BODY_HEIGHT * (1 - 0.5 * (lie + curl + crouch)) + 1.5 * z;
    skeleton.arrange(this.pose, seenLimbs(painter, pose, extras));
  }

  draw(): void {
    const { painter, costume, pose, skeleton } = this;
    const isSeated = pose.sit > 0.65;
    if (isSeated) this.drawSeated();
    else this.drawFromAbove();
    for (let spot = 0; spot < CROWN; spot++) this.drawSpot(spot);
    if (pose.lie + pose.curl > 0.5) for (const n of [0, 1]) this.drawPaw(n);

    const size = costume.skull.box[2] / 2;
    const face = this.joint(skeleton.head).at(0, 0, -Math.PI / 2, skeleton.headSize);
    face.cast(costume.skull, this.height);
    face
      .at(0, isSeated ? 1 : -2)
      .wear(chinShade, (isSeated ? 0.7 : 1) * size, 0.55 * costume.skull.box[3]);
    costume.drawHead(face, pose);
    if (isSeated && limbs[EXTRAS.paws + 7] > 0.5) this.drawLeg(1);
    this.drawSpot(CROWN);
    drawRising(painter, pose, face, size);
  }

  private drawFromAbove(): void {
    const { painter, costume, pose } = this;
    for (const n of [3, 2]) this.drawLeg(n);
    if (pose.lie + pose.curl <= 0.5) for (const n of [1, 0]) this.drawLeg(n);
    if (costume.bristles && pose.bristle > 0.45)
      painter.mesh(costume.bristles, this.body(0.76 + 0.26 * pose.bristle), ON_TOP);
    painter.mesh(costume.body, this.body(), ON_TOP);
    painter.mesh(
      costume.bodyShadow,
      this.shadowOf(this.body(1.15 - 0.15 * pose.curl)),
      BODY_SHADOW,
    );
    for (const n of [3, 2, 1, 0]) this.drawTop(n);
    this.drawTail();
  }

  private drawSeated(): void {
    const { costume, pose } = this;
    const middle = spineAt(costume.breed.build, pose, 0, 0, spare);
    const torso = this.joint(middle).at(0, 0, Math.PI / 2);
    const tall = (1 - SHORTER_SITTING * pose.sit) / (1 - SHORTER_SITTING);
    this.drawTail();
    if (pose.sit < 0.95) for (const n of [3, 2]) this.drawLeg(n);
    torso.cast(costume.seated, this.height, 1, tall);
    torso.wear(costume.seated, this.girth, tall);
    for (const n of [3, 2]) this.drawPaw(n);
    for (const n of [1, 0]) this.drawLeg(n);
    torso.wear(costume.chest, 1, tall);
  }

  /** A shoulder or a haunch. */
  private drawTop(n: number): void {
    const { costume, pose } = this;
    // Curled up, it is one round back.
    const shown = 1 - 1.5 * pose.curl;
    this.joint(this.skeleton.legs[n].top).wear(
      n < 2 ? costume.shoulder : costume.haunch,
      1,
      sideOf(n),
      shown,
    );
  }

  private drawLeg(n: number): void {
    const { top, paw } = this.skeleton.legs[n];
    const from = this.joint(top);
    const angle = Math.atan2(paw.y - from.y, paw.x - from.x);
    new Joint(this.painter, { x: from.x, y: from.y, angle }).wear(
      this.costume.leg,
      distance(from, paw) / LEG,
    );
    this.drawPaw(n);
  }

  private drawPaw(n: number): void {
    const { painter, costume, extras } = this;
    const { radius } = costume.breed.feet;
    const lift = limbs[EXTRAS.paws + 4 * n + 3];
    const paw = new Joint(painter, this.skeleton.legs[n].paw, 'animals', 1 + 0.1 * lift);
    const paint = EXTRAS.paint + 2 * n;
    paw.wear(costume.paw);
    // A thin tint would look sore, so less paint makes a smaller patch and not a fainter one.
    const cover = extras[paint + 1];
    if (cover < LEAST_ON_PAW) return;
    const size = 0.5 + 0.5 * cover;
    const toes = paw.at(0.85 * radius * (1 - size), 0, 0, radius * size);
    toes.wear(dippedPaw, 1, 1, 1, messColour(extras[paint]));
    toes.wear(pawGloss);
  }

  /** What is on one spot of its coat: mess, and the lather of a bath. */
  private drawSpot(spot: number): void {
    const { painter, costume, extras, pose } = this;
    const at = EXTRAS.paint + 2 * (4 + spot);
    if (extras[at + 1] === 0 && pose.suds === 0) return;
    const { body } = costume.breed.girths;
    const joint = this.joint(this.skeleton.spotAt(pose, spot, spare)).upright();
    drawMess(joint, 0.48 * body, extras[at], extras[at + 1], spot + 1);
    if (spot === 2 || spot === 5) return;
    const wobble = painter.reducedMotion ? 0 : Math.sin(5 * painter.time + 2 * spot);
    const size = (pose.suds * body * (1 + 0.08 * wobble)) / 14;
    joint.at(0, 0, 0.12 * wobble).wear(lather, sideOf(spot) * size, size);
  }

  private body(width = 1): Strip {
    const { build } = this.costume.breed;
    const { box } = this.costume.body;
    for (let rib = 0; rib <= bodyStrip.along; rib++) {
      const middle = spineAt(build, this.pose, box[0] + (box[2] * rib) / bodyStrip.along, 0, spare);
      bodyStrip.lay(rib, this.nearer(middle), box, width * this.girth * this.scale);
    }
    return bodyStrip;
  }

  private drawTail(): void {
    const { painter, costume, pose } = this;
    const { tail } = this.skeleton;
    const pieces = tailStrip.along;
    // Ribs at the joints and half way between them, each cutting the corner, make a smooth curve.
    for (let n = 0; n <= pieces; n++) {
      const joint = tail[n >> 1];
      const before = tail[Math.max(0, (n - 1) >> 1)];
      const after = tail[Math.min(TAIL_JOINTS, (n >> 1) + 1)];
      const share = n & 1 ? 0.5 : n > 0 && n < pieces ? 0.125 : 0;
      const back = n & 1 ? 0 : share;
      spare.x = joint.x + share * (after.x - joint.x) + back * (before.x - joint.x);
      spare.y = joint.y + share * (after.y - joint.y) + back * (before.y - joint.y);
      spare.angle = joint.angle + 0.5 * wrapAngle(before.angle - joint.angle);
      const fluff = 0.9 + 0.6 * pose.bristle * Math.sin((Math.PI * n) / pieces);
      tailStrip.lay(n, this.nearer(spare), costume.tail.box, this.scale * fluff);
    }
    painter.mesh(costume.tail, tailStrip, ON_TOP);
    painter.mesh(costume.tailShadow, this.shadowOf(tailStrip), TAIL_SHADOW);
  }

  private shadowOf(strip: Strip): Strip {
    const reach = 2 + 0.6 * this.height;
    return strip.shift(-LIGHT.x * reach, -LIGHT.y * reach);
  }

  /** In a hop it is nearer to the eye, and so larger. */
  private nearer({ x, y, angle }: Readonly<Place>): Place {
    const { pose, scale } = this;
    return { x: lerp(pose.x, x, scale), y: lerp(pose.y, y, scale), angle };
  }

  private joint(place: Readonly<Place>): Joint {
    return new Joint(this.painter, this.nearer(place), 'animals', this.scale);
  }
}

/** Draws one breed, in an upright view. */
export function petPainter(
  costume: Costume,
): (painter: Painter, pose: PetPose, extras: Float32Array) => void {
  const skeleton = new Skeleton(costume.breed);
  return (painter, pose, extras) => new Drawing(painter, costume, skeleton, pose, extras).draw();
}
