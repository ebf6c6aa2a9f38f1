// Covers all that view/draw.ts draws of a pet. Flames and tools keep off it, so change the two together.
import type { Outline } from '@splodge/kernel';
import { cos, lerp, sin } from '@splodge/math';
import { createPlace, headAt, spineAt } from './anatomy';
import { TAIL_JOINTS } from './figures';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** Strokes from rump to neck, which are enough to follow a curled spine. */
const BODY_PIECES = 3;
const from = createPlace();
const to = createPlace();

export function outlinePet(kit: Kit, pet: Pet, outline: Outline): void {
  const { build, girths, feet } = kit.breed;
  const { looks, paws, tail } = pet.mind;
  const pose = kit.postureOf(pet);
  // In a hop it is nearer to the eye, and so larger.
  const scale = 1 + pet.z / 145;
  const { x, y } = pet;
  const stroke = (radius: number): void => {
    outline.add(radius, from.x - x, from.y - y, to.x - x, to.y - y);
  };
  outline.at(x, y, 0, scale);

  const back = build.rump + 0.85 * girths.body;
  for (let n = 0; n < BODY_PIECES; n++) {
    spineAt(build, pose, lerp(back, build.shoulder, n / BODY_PIECES), 0, from);
    spineAt(build, pose, lerp(back, build.shoulder, (n + 1) / BODY_PIECES), 0, to);
    stroke(girths.body + (n === 0 ? girths.haunch * Math.min(1, looks.sit + looks.lie) : 0));
  }

  spineAt(build, pose, build.rump + 4 + 3.5 * looks.curl, -0.3 * build.curled * looks.curl, to);
  const piece =
    (girths.tailLength * (0.85 + 0.1 * looks.bristle + 0.25 * looks.curl)) / TAIL_JOINTS;
  for (let n = 0; n < TAIL_JOINTS; n += 2) {
    Object.assign(from, to);
    to.x += piece * (cos(tail[n]) + cos(tail[n + 1]));
    to.y += piece * (sin(tail[n]) + sin(tail[n + 1]));
    stroke(girths.tail * (1 + 0.5 * looks.bristle));
  }

  outline.at(0, 0);
  for (const paw of paws) outline.add(1.3 * feet.radius, paw.x, paw.y);

  const head = headAt(build, pose, from);
  outline.at(lerp(x, head.x, scale), lerp(y, head.y, scale), head.angle, scale);
  outline.add(girths.head).add(girths.muzzle, build.nose + 3 - girths.muzzle);
  const [radius, earX, earY, tipX, tipY] = girths.ear;
  // A fright or a shake flings its ears out.
  const flung = 1 + girths.flings * Math.max(looks.surprise, looks.shiver);
  outline.add(radius, earX, earY, tipX, flung * tipY).add(radius, earX, -earY, tipX, -flung * tipY);
}
