// Covers all that is drawn of a pet, on the skeleton that its picture hangs on. Flames and tools keep off it.
import { cos, lerp, type Outline, sin } from '@splodge/math';
import { createPlace, DOWN, facingOf, type Posture, spineAt } from './anatomy';
import { EXTRAS, TAIL_JOINTS } from './figures';
import type { Kit } from './kit';
import type { Pet } from './mind';
import { packLimbs, Skeleton } from './skeleton';

/** Strokes from rump to neck, which are enough to follow a curled spine. */
const BODY_PIECES = 4;
/** Cells that its ears and its muzzle swing each way in a shake, which only the picture does. */
const BLUR = 9;

export function createOutliner(kit: Kit): (pet: Pet, outline: Outline) => void {
  const { build, girths, feet } = kit.breed;
  const skeleton = new Skeleton(kit.breed);
  const [earRadius, rootX, rootY, tipX, tipY] = girths.ear;
  const limbs = new Float32Array(EXTRAS.paint);
  const joint = createPlace();

  const addBody = (pet: Pet, pose: Readonly<Posture>, outline: Outline): void => {
    const { bristle } = pet.mind.looks;
    const { x, y } = pet;
    const back = build.rump + girths.body * (1 + 0.6 * pose.sit);
    const girth = girths.body * (1.06 + 0.14 * pose.lie + 0.4 * pose.curl + 0.5 * bristle);
    for (let n = 0; n <= BODY_PIECES; n++) {
      const { x: fromX, y: fromY } = joint;
      spineAt(build, pose, lerp(back, 0.6 * build.head, n / BODY_PIECES), 0, joint);
      if (n > 0) outline.add(girth, fromX - x, fromY - y, joint.x - x, joint.y - y);
    }
    for (let n = 0; n < TAIL_JOINTS; n += 2) {
      const from = skeleton.tail[n];
      const to = skeleton.tail[Math.min(n + 2, TAIL_JOINTS - 1)];
      outline.add(girths.tail * (1 + 0.6 * bristle), from.x - x, from.y - y, to.x - x, to.y - y);
    }
    for (let n = 0; n < 4; n++) {
      const { top } = skeleton.legs[n];
      const radius = n < 2 ? girths.shoulder : girths.haunch;
      const dx = 0.35 * radius * cos(top.angle);
      const dy = 0.35 * radius * sin(top.angle);
      outline.add(radius, top.x - x - dx, top.y - y - dy, top.x - x + dx, top.y - y + dy);
    }
  };

  const addLegs = (outline: Outline, count: number): void => {
    outline.at(0, 0);
    for (let n = 0; n < count; n++) {
      const { top, paw } = skeleton.legs[n];
      outline.add(1.2 * feet.radius, top.x, top.y, paw.x, paw.y);
    }
  };

  const addHead = ({ x, y, mind }: Pet, outline: Outline, scale: number): void => {
    const { head, headSize } = skeleton;
    const { looks, flop, stretch } = mind;
    const { tip, ears, surprise, shiver } = looks;
    const wide = girths.cheeks - girths.head;
    const [headX, headY, size] = [lerp(x, head.x, scale), lerp(y, head.y, scale), scale * headSize];
    outline
      .at(headX, headY, head.angle, size)
      .add(girths.head, 0, -wide, 0, wide)
      .add(girths.muzzle[0] + BLUR * shiver, girths.muzzle[1] * (1 + 0.4 * looks.tongue));

    const face = head.angle - Math.PI / 2;
    const [c, s] = [size * cos(face), size * sin(face)];
    for (let side = -1; side <= 1; side += 2) {
      const ear = kit.breed.earAt({ tip, ears, surprise, shiver, flop, stretch }, side);
      outline
        .at(headX + c * ear.x - s * ear.y, headY + s * ear.x + c * ear.y, face + ear.angle, size)
        .add(earRadius + BLUR * shiver, side * rootX, rootY, side * tipX, tipY);
    }
  };

  const add = (pet: Pet, outline: Outline, down: number, isWhole: boolean): void => {
    const pose = kit.postureOf(pet, down);
    // In a hop it is nearer to the eye, and so larger.
    const scale = 1 + pet.z / 145;
    skeleton.arrange(pose, limbs);
    if (isWhole) addBody(pet, pose, outline.at(pet.x, pet.y, 0, scale));
    addLegs(outline, isWhole ? 4 : 2);
    addHead(pet, outline, scale);
  };

  return (pet, outline) => {
    const { looks } = pet.mind;
    packLimbs(pet.mind, limbs);
    add(pet, outline, DOWN.usual, true);
    if (facingOf(looks) > 0) add(pet, outline, DOWN.turned, looks.sit > 0);
  };
}
