import { cos, distance, hypot, sin, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { type Acts, RANK, type Urge } from '../acts/act';
import { flop } from '../acts/chasing';
import { HOP_GRAVITY } from '../breed';
import type { Kit } from '../kit';
import { at, begin, elapsed, finish, type Pet, prolong } from '../mind';
import { hasHadEnough, isKeen } from '../mood';
import { hop, isAloft } from '../moving';

// All tuned by eye.
/** Cells from its nose at which it crouches, seconds that it wiggles there, and cells/s upwards as it springs. */
const POUNCE_FROM = 45;
const WIGGLE = 0.6;
const SPRING = 150;
/** Cells that it leaves between its nose and the toy, so that its paw does the catching. */
const SHORT = 12;
/** Cells/s at which it runs up to a toy. */
const RUN_UP = 160;
/** Seconds for which it keeps after a toy that has gone still. */
const STILL = 2;
/** Cells from its nose that a paw reaches. */
const PAW = 20;
/** Cells/s: a ball that catches its eye, and the lightest ball as it leaves its paw. */
const ROLLING = 15;
const BATTED = 130;
/** Kilograms. A ball of this weight leaves its paw at half that speed. */
const HEAVY = 0.6;
/** Radians to one side that it bats, and seconds into the swipe at which its paw lands. */
const SIDEWAYS = 0.7;
const SWIPE = 0.1;
/** The chance that it loses interest after each bat, and for how many seconds. */
const FICKLE = 0.3;
const ALOOF = 5;

/** The cat pounces on any toy that a plugin says is twitching, and bats whatever counts as a ball. */
export function createPlaying(kit: Kit): { acts: Acts; urge: Urge } {
  const { breed, dice, world } = kit;
  const { context, creatures } = world;
  const balls = world.bodies?.follow((body): body is Body => context.countsAs(body, 'ball')) ?? [];
  const isLoose = ({ holder, z }: Body): boolean => holder === 0 && z < breed.numbers.height / 3;
  const gapTo = (pet: Pet, ball: Body): number => distance(kit.noseOf(pet), ball) - ball.radius;

  /** Makes the nearest twitching toy its goal. Says if there is one. */
  const spotToy = (pet: Pet): boolean => {
    let nearest = Number.POSITIVE_INFINITY;
    creatures.hooks.toys.call((toy: Readonly<Vec2>) => {
      if (distance(pet, toy) >= nearest) return;
      nearest = distance(pet, toy);
      kit.aim(pet, toy.x, toy.y, 0);
    });
    return Number.isFinite(nearest);
  };

  const ballOf = ({ mind }: Pet): Body | undefined => {
    const ball = balls.find(({ owner, holder }) => owner === mind.target && holder === 0);
    if (!ball) finish(mind);
    return ball;
  };

  const spring = (pet: Pet): void => {
    const goal = kit.goalOf(pet);
    const far = distance(pet, goal);
    const speed = Math.min(
      breed.run,
      (Math.max(0, far - kit.length - SHORT) * HOP_GRAVITY) / (2 * SPRING),
    );
    hop(pet, (speed * (goal.x - pet.x)) / far, (speed * (goal.y - pet.y)) / far, SPRING);
    kit.say(pet, breed.voices.startled, 0.1);
    begin(pet.mind, 'pouncing', 1.1);
  };

  const bat = (pet: Pet, ball: Body): void => {
    const angle = pet.angle + (dice.chance(0.5) ? SIDEWAYS : -SIDEWAYS);
    const speed = (BATTED * HEAVY) / (HEAVY + ball.mass);
    ball.vx = speed * cos(angle);
    ball.vy = speed * sin(angle);
    ball.awake = true;
    kit.say(pet, 'cat-swat', 0.1);
    kit.tell('batted', pet);
    if (dice.chance(FICKLE)) pet.mind.waits.play = ALOOF;
  };

  return {
    urge: {
      rank: RANK.playing,
      stir(pet) {
        const { mind } = pet;
        if (mind.isOutOfBreath ? !isKeen(mind) : hasHadEnough(mind)) return false;
        if (spotToy(pet)) {
          begin(mind, 'eyeing', STILL);
          return true;
        }
        const isRolling = (ball: Body): boolean =>
          isLoose(ball) && hypot(ball.vx, ball.vy) > ROLLING;
        const ball = mind.waits.play ? undefined : balls.find(isRolling);
        if (!ball) return false;
        mind.target = ball.owner;
        begin(mind, 'scampering', 8);
        return true;
      },
    },
    acts: {
      eyeing: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const { mind } = pet;
          if (hasHadEnough(mind)) return flop(kit, pet);
          if (spotToy(pet)) prolong(mind, STILL);
          wish.looks.ears = 1;
          if (wish.go(pet, kit.goalOf(pet), RUN_UP, kit.length + POUNCE_FROM))
            begin(mind, 'wiggling', 3 * WIGGLE);
        },
      },
      wiggling: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          spotToy(pet);
          const goal = kit.goalOf(pet);
          const room = distance(pet, goal) - kit.length;
          wish.face(pet, goal);
          wish.looks.crouch = wish.looks.ears = wish.looks.wiggle = 1;
          wish.looks.tailCurve = 0;
          wish.wag(0.35, 3);
          if (room < PAW + SHORT) wish.speed = -breed.walk;
          if (room > SHORT && elapsed(pet.mind) > WIGGLE && !isAloft(pet)) spring(pet);
        },
      },
      pouncing: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const goal = kit.goalOf(pet);
          wish.watch(pet, goal);
          wish.reachFor(goal, 1);
          wish.looks.ears = 1;
          wish.looks.crouch = isAloft(pet) ? 0 : 1;
          wish.wag(0.6, 2.6);
          const hasLanded = at(pet.mind, (2 * SPRING) / HOP_GRAVITY);
          if (hasLanded && distance(kit.noseOf(pet), goal) < PAW) kit.tell('pounced', pet);
        },
      },
      scampering: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const ball = ballOf(pet);
          if (!ball) return;
          if (hasHadEnough(pet.mind)) return flop(kit, pet);
          // It brakes with care, or it would overrun the ball and take fright at it.
          const short = kit.length + ball.radius + SHORT;
          wish.go(pet, ball, breed.run, short);
          if (distance(pet, ball) < short - SHORT) wish.speed = -breed.walk;
          wish.looks.ears = 1;
          if (isLoose(ball) && gapTo(pet, ball) < PAW) begin(pet.mind, 'batting', 0.6);
        },
      },
      batting: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const ball = ballOf(pet);
          if (!ball) return;
          wish.watch(pet, ball);
          wish.looks.crouch = wish.looks.ears = 1;
          wish.wag(0.6, 2.6);
          if (elapsed(pet.mind) < 2 * SWIPE) wish.reachFor(ball, 1);
          if (!at(pet.mind, SWIPE)) return;
          if (gapTo(pet, ball) < PAW + SHORT / 2) bat(pet, ball);
          else begin(pet.mind, 'scampering', 8);
        },
      },
    },
  };
}
