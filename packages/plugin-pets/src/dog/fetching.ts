import { cos, distance, hypot, sin, TAU } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import { type Acts, RANK, type Urge } from '../acts/act';
import { flop } from '../acts/chasing';
import { fidget } from '../acts/resting';
import type { Kit } from '../kit';
import { begin, finish, type Pet } from '../mind';
import { hasHadEnough, isKeen } from '../mood';
import type { Wish } from '../wish';

/** Cells. It would swallow a smaller ball, and could not hold a larger one. */
const SMALLEST = 4.5;
const LARGEST = 22;
/** Cells/s. A slower ball was not thrown. */
const THROWN = 70;
/** Cells from its nose within which it snaps one up, and how high it carries it. */
const SNAP = 9;
const MOUTH_HEIGHT = 15;
/** Seconds ahead that it snaps at a ball which is coming at it, or that would hit its chest first. */
const LUNGE = 0.06;
const KEEPS_IT = 0.25;

export function createFetching(kit: Kit): { acts: Acts; urge: Urge } {
  const { breed, dice, world } = kit;
  const isFetchable = (body: Body): body is Body =>
    world.context.countsAs(body, 'ball') && body.radius >= SMALLEST && body.radius <= LARGEST;
  const balls = world.bodies?.follow(isFetchable) ?? [];

  /** A ball that a child has picked up is not the dog's any more. */
  const ballOf = ({ mind }: Pet): Body | undefined => {
    for (const ball of balls)
      if (
        ball.owner === mind.target &&
        ball.holder === 0 &&
        !ball.flung &&
        ball.inside === 0 &&
        ball.glue === 0
      )
        return ball;
    finish(mind);
    return undefined;
  };

  const carry = (pet: Pet, wish: Wish): void => {
    const ball = ballOf(pet);
    wish.looks.tip = 0.15;
    wish.wag(0.65, 3.6);
    if (!ball) return;
    const nose = kit.noseOf(pet);
    ball.x = nose.x + 0.75 * ball.radius * cos(nose.angle);
    ball.y = nose.y + 0.75 * ball.radius * sin(nose.angle);
    ball.z = MOUTH_HEIGHT;
    ball.vx = ball.vy = ball.vz = 0;
    ball.awake = true;
    pet.mind.carried = ball.owner;
  };

  const snapUp = (pet: Pet): void => {
    const { mind } = pet;
    const keepsIt = dice.chance(KEEPS_IT);
    const angle = dice.between(0, TAU);
    if (keepsIt) kit.aim(pet, pet.x + 160 * cos(angle), pet.y + 160 * sin(angle), 1.4 * kit.length);
    else kit.aim(pet, mind.homeX, mind.homeY, 30);
    kit.say(pet, 'dog-snap', 0.1);
    kit.tell(keepsIt ? 'kept' : 'caught', pet);
    begin(mind, keepsIt ? 'keeping' : 'bringing', 10);
  };

  return {
    urge: {
      rank: RANK.playing,
      stir({ mind }) {
        if (mind.isOutOfBreath && !isKeen(mind)) return false;
        for (const ball of balls) {
          if (ball.holder !== 0 || hypot(ball.vx, ball.vy) < THROWN) continue;
          mind.target = ball.owner;
          mind.homeX = ball.x;
          mind.homeY = ball.y;
          begin(mind, 'fetching', 15);
          return true;
        }
        return false;
      },
    },
    acts: {
      fetching: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const ball = ballOf(pet);
          if (!ball) return;
          if (hasHadEnough(pet.mind)) return flop(kit, pet);
          const short = kit.length + ball.radius;
          wish.go(pet, ball, breed.run, short);
          if (distance(pet, ball) < short - 12) wish.speed = -breed.walk;
          wish.isReckless = true;
          wish.looks.ears = wish.looks.mouth = wish.looks.tongue = 1;
          wish.wag(0.5, 3.6);
          const closing = (pet.vx - ball.vx) * cos(pet.angle) + (pet.vy - ball.vy) * sin(pet.angle);
          const reach = ball.radius + SNAP + LUNGE * Math.max(0, closing);
          const isInReach = distance(kit.noseOf(pet), ball) < reach;
          if (isInReach && ball.z < breed.numbers.height) snapUp(pet);
        },
      },
      bringing: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          const isBack = wish.go(pet, kit.goalOf(pet), breed.trot, kit.length);
          carry(pet, wish);
          if (!isBack) return;
          kit.tell('fetched', pet);
          begin(pet.mind, 'greeting', 4);
        },
      },
      keeping: {
        rank: RANK.playing,
        step(pet, wish) {
          if (wish.go(pet, kit.goalOf(pet), 0.8 * breed.trot)) {
            fidget(kit, pet, wish);
            wish.looks.lie = wish.looks.bliss = 1;
            wish.looks.mouth = wish.looks.tongue = 0;
          }
          carry(pet, wish);
        },
      },
    },
  };
}
