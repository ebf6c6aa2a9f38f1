// How a pet's face, spine and tail follow what it wishes. All is tuned by eye.
import { DT } from '@splodge/kernel';
import { clamp, cos, hypot, lerp, sin, TAU, wrapAngle } from '@splodge/math';
import { createPlace, spineAt } from './anatomy';
import { LOOKS, type Looks, TAIL_JOINTS } from './figures';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** The share of the way that a look goes in a step. It settles down slowly, and gets up at once. */
const USUAL = 0.16;
const RISING: Partial<Looks> = {
  sit: 0.09,
  lie: 0.07,
  curl: 0.035,
  lids: 0.06,
  drool: 0.015,
  tip: 0.1,
  surprise: 0.6,
  mouth: 0.45,
};
const FALLING: Partial<Looks> = { surprise: 0.08, tip: 0.1, mouth: 0.3, lids: 0.3 };
const SETTLED = 0.002;
/** Radians from rump to head: for each radian/s of turning, at most, in a wiggle, and lying. */
const BEND = { turning: 0.45, most: 1.6, wiggle: 0.45, lying: 0.9 } as const;
/** The share of the way that each piece of the tail follows the one before it in a step. */
const FOLLOW = 0.5;

const rump = createPlace();

/** Its body is round when it sits up or curls up. */
export function fitBody({ breed }: Kit, pet: Pet): void {
  const { sit, curl } = pet.mind.looks;
  const { radius, halfLength } = breed.numbers;
  pet.radius = lerp(radius * (1 + 0.45 * sit), 1.85 * breed.build.curled, curl);
  pet.halfLength = halfLength * (1 - sit) * (1 - curl);
}

/** A `follow` of 1 leaves no lag. */
export function swishTail(kit: Kit, pet: Pet, follow: number = FOLLOW): void {
  const { looks, tail, swish } = pet.mind;
  const { build } = kit.breed;
  const swing = looks.wag * sin(TAU * swish) * (1 - 0.9 * looks.curl);
  // At a run it streams out behind.
  const carried = looks.tailCurve * Math.max(0, 1 - hypot(pet.vx, pet.vy) / kit.breed.trot);
  const curve = lerp(carried + 1.2 * swing, -1.9, looks.curl) / (TAIL_JOINTS - 1);
  let wanted =
    spineAt(build, kit.postureOf(pet), build.rump, 0, rump, 0).angle +
    Math.PI +
    swing +
    0.1 * looks.curl;
  for (let n = 0; n < TAIL_JOINTS; n++) {
    tail[n] = wrapAngle(tail[n] + follow * wrapAngle(wanted - tail[n]));
    wanted = tail[n] + curve;
  }
}

/** `turned` is the radians that its body turned in this step. */
export function express(kit: Kit, pet: Pet, wanted: Readonly<Looks>, turned: number): void {
  const { mind } = pet;
  const { looks } = mind;
  const { gaze } = looks;
  for (const name of LOOKS) {
    const gap = wanted[name] - looks[name];
    if (gap === 0) continue;
    const share = (gap > 0 ? RISING : FALLING)[name] ?? USUAL;
    looks[name] = Math.abs(gap) < SETTLED ? wanted[name] : looks[name] + share * gap;
  }
  mind.swish = (mind.swish + looks.wagRate * DT) % 1;
  if (--mind.blinkIn < 0) mind.blinkIn = 80 + kit.dice.below(220);

  const { head, rump } = kit.breed.build;
  const sway = Math.min(1, hypot(pet.vx, pet.vy) / kit.breed.walk) * 0.24 * sin(TAU * mind.pace);
  const wiggle = BEND.wiggle * looks.wiggle * sin(TAU * mind.swish);
  // Lying down, it curves towards the child.
  const held = 0.45 * looks.gaze + BEND.lying * looks.lie * cos(pet.angle);
  const bend = clamp((BEND.turning * turned) / DT + held, -BEND.most, BEND.most) + sway - wiggle;
  mind.bend = lerp(mind.bend, bend / (head - rump), 0.25);
  mind.flop = lerp(mind.flop, clamp(-7 * (turned + looks.gaze - gaze), -0.6, 0.6) + sway, 0.25);
  fitBody(kit, pet);
  swishTail(kit, pet);
}
