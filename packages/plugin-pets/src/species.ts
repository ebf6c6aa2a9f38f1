import { DT, isOnPage } from '@splodge/kernel';
import { atan2, hypot, type Vec2, wrapAngle } from '@splodge/math';
import type { Species } from '@splodge/plugin-creatures';
import type { Alarm } from '@splodge/plugin-senses';
import * as v from 'valibot';
import { type Acts, type Character, RANK } from './acts/act';
import { chasingActs } from './acts/chasing';
import { groomingActs } from './acts/grooming';
import { jump, reactingActs } from './acts/reacting';
import { nap, restingActs, stroll } from './acts/resting';
import { facingOf } from './anatomy';
import { createCoat } from './coat';
import { express, fitBody, swishTail } from './expression';
import { Gait } from './gait';
import type { Kit } from './kit';
import {
  begin,
  countDown,
  createLooks,
  createMind,
  finish,
  type Mind,
  type Pet,
  prolong,
} from './mind';
import { isKeen, play, rest } from './mood';
import { isAloft, move, stopShort } from './moving';
import { createOutliner } from './outline';
import { createShow } from './show';
import { Wish } from './wish';

const FIELDS = { asleep: v.optional(v.boolean(), false) };

/** Steps between one look round for something better to do and the next. */
const THINKING = 6;
/** Steps for which a hand must stay to be a stroke and not a slap. */
const A_STROKE = 14;
/** A threat above this turns its head, though it takes 0.5 to make it jump. */
const CURIOUS = 0.15;
/** Cells/s of the hop that a fright gives it. */
const FLINCH = 90;
/** Seconds: one that is placed asleep sleeps so long, and a longer skip finds it asleep or sitting. */
const LONG_NAP = 180;
const LONG_SKIP = 5;
/** Seconds that it stays put after a greeting or a shake, while a child finds the next thing on the shelves. */
const WAITS_FOR_CHILD = 4.5;
/** Seconds for which a new page is too interesting for a puppy to doze off. */
const WIDE_AWAKE = 40;
/** Seconds that it sleeps on after a skip. Tuned so that a fly has time to find its nose. */
const END_OF_NAP = 14;
/** Seconds that it sleeps on once she is back. */
const SLOW_TO_WAKE = 1.5;

/** The script that cat and dog share: it runs their acts, and moves their bodies to match. */
export function createSpecies(kit: Kit, character: Character): Species<Mind, typeof FIELDS> {
  const { breed, world } = kit;
  const acts: Acts = {
    ...restingActs(kit),
    ...reactingActs(kit),
    ...chasingActs(kit),
    ...groomingActs(kit),
    ...character.acts,
  };
  const gait = new Gait(kit);
  const wish = new Wish();
  const threat: Vec2 = { x: 0, y: 0 };
  const rankOf = ({ mind }: Pet): number => acts[mind.act].rank;

  const settle = (pet: Pet): void => {
    const { mind } = pet;
    mind.looks = Object.assign(createLooks(), breed.tail, { tip: 0.7 });
    mind.looks.curl = mind.looks.lids = mind.act === 'sleeping' ? 1 : 0;
    mind.bend = mind.stretch = mind.carried = mind.target = 0;
    fitBody(kit, pet);
    swishTail(kit, pet, 1);
    gait.gather(pet);
  };

  const choose = (pet: Pet): void => {
    const { mind } = pet;
    if (mind.age >= mind.lasts) {
      mind.target = 0;
      if (isKeen(mind)) mind.isOutOfBreath = false;
      if (pet.isLeaving) begin(mind, 'leaving', LONG_NAP);
      else if (!isOnPage(pet.x, pet.y)) stroll(kit, pet, 0, 0, breed.trot);
      else if (mind.act === 'greeting' || mind.act === 'shaking')
        begin(mind, 'sitting', WAITS_FOR_CHILD);
      else character.potter(pet);
    }
    if (pet.heldBy && rankOf(pet) < RANK.called) begin(mind, 'coming', 8);
    if (world.context.clock.step % THINKING !== 0) return;
    for (const urge of character.urges) if (urge.rank > rankOf(pet) && urge.stir(pet)) return;
  };

  const step = (pet: Pet, alarm: Readonly<Alarm>): void => {
    const { mind, angle } = pet;
    if (pet.stroked === 0) mind.touched = 0;
    choose(pet);
    wish.reset(breed);
    mind.carried = 0;
    const act = acts[mind.act];
    act.step(pet, wish);
    if (acts[mind.act] === act) mind.age++;
    if (act.rank === RANK.idle && alarm.threat > CURIOUS) {
      threat.x = pet.x - alarm.awayX;
      threat.y = pet.y - alarm.awayY;
      wish.watch(pet, threat);
      wish.looks.ears = 1;
    }

    // A face that is turned to the child is tipped up.
    wish.looks.tip = Math.max(wish.looks.tip, 0.85 * facingOf(wish.looks));

    const wasAloft = isAloft(pet);
    const wasSkidding = mind.footing === 'skidding';
    move(kit, pet, wish);
    if (mind.footing === 'skidding' && !wasSkidding)
      world.context.sound('pet-skid', pet.x, pet.y, 0.12, pet.owner);
    express(kit, pet, wish.looks, wrapAngle(pet.angle - angle));
    gait.step(pet, wish, wasAloft);

    if (act.isPlay) play(mind, hypot(pet.vx, pet.vy) / breed.run, breed.patience, DT);
    else rest(mind, DT);
    countDown(mind.waits, DT);
    mind.dry++;
  };

  return {
    ...breed.numbers,
    door: 'walked-off',
    fields: FIELDS,
    createMind(animal, { asleep }) {
      const pet = animal as Pet;
      const speed = Math.min(breed.run, hypot(pet.vx, pet.vy));
      pet.mind = createMind(world.paws.create(breed.feet));
      pet.mind.waits.hunt = 0.5;
      pet.mind.waits.nap = WIDE_AWAKE;
      if (asleep) {
        pet.vx = pet.vy = 0;
        nap(pet, LONG_NAP);
      } else if (speed > 0) {
        // One that is placed on the move keeps going for three seconds.
        const share = speed / hypot(pet.vx, pet.vy);
        pet.vx *= share;
        pet.vy *= share;
        pet.angle = atan2(pet.vy, pet.vx);
        stroll(kit, pet, pet.angle, 3 * speed, speed);
      } else begin(pet.mind, 'standing', 4);
      settle(pet);
      return pet.mind;
    },
    step,
    obstacles: (pet) => world.obstacles.round(pet),
    blocked: stopShort,
    toy: ({ mind }) => mind.carried || mind.target,
    startle(pet, away) {
      // In the middle of a game, a fright only widens its eyes.
      if (rankOf(pet) >= RANK.playing) pet.mind.looks.surprise = 1;
      else jump(pet, away, FLINCH);
    },
    dodge(pet, away, speed) {
      jump(pet, away, speed);
      gait.gather(pet);
    },
    stroke(pet) {
      const { mind } = pet;
      if (++mind.touched < A_STROKE) return;
      if (mind.act === 'sleeping' || mind.act === 'being-stroked') prolong(mind, 0.8);
      else if (rankOf(pet) < RANK.stroked) {
        begin(mind, 'being-stroked', 0.8);
        kit.tell('stroked', pet);
      }
    },
    call(pet) {
      const isTouched = hypot(pet.fingerX - pet.x, pet.fingerY - pet.y) < kit.length;
      if (rankOf(pet) <= RANK.stroked) character.answer(pet, isTouched);
    },
    leave({ mind }, way) {
      mind.homeX = way.x;
      mind.homeY = way.y;
      begin(mind, 'leaving', LONG_NAP);
    },
    enter(pet, spot) {
      pet.fingerX = spot.x;
      pet.fingerY = spot.y;
      begin(pet.mind, 'coming', 8);
      settle(pet);
    },
    doze(pet) {
      const { mind } = pet;
      const isFree = rankOf(pet) <= RANK.busy && !isAloft(pet) && !world.creatures.isSplashed(pet);
      // It sleeps through smells and neighbours, since one sneeze or quarrel would wake them all.
      mind.waits.sneeze = mind.waits.meet = mind.waits.play = mind.waits.shy = SLOW_TO_WAKE;
      if (mind.act === 'sleeping') {
        // A long nap of its own ends too when she comes back.
        finish(mind);
        prolong(mind, SLOW_TO_WAKE);
      } else if (isFree) nap(pet, SLOW_TO_WAKE);
    },
    skip(pet, seconds) {
      const { mind } = pet;
      rest(mind, seconds);
      countDown(mind.waits, seconds);
      if (seconds < LONG_SKIP || pet.heldBy) return;
      kit.aim(pet, pet.x, pet.y, isOnPage(pet.x, pet.y) ? 0 : undefined);
      pet.x = mind.goalX;
      pet.y = mind.goalY;
      pet.z = pet.vx = pet.vy = pet.vz = 0;
      if (seconds > LONG_NAP) nap(pet, END_OF_NAP);
      else begin(mind, 'sitting', 2);
      settle(pet);
    },
    coat: createCoat(kit, rankOf),
    show: createShow(kit),
    outline: createOutliner(kit),
    report: ({ mind }) => ({
      doing: mind.act,
      asleep: mind.act === 'sleeping',
      footing: mind.footing,
      energy: mind.energy,
      boredom: mind.boredom,
      mess: world.paws.mess(mind.feet),
    }),
  };
}
