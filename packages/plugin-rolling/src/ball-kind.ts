import { type Context, createContact } from '@splodge/kernel';
import { cos, hypot, noTurn, type Quaternion, sin, TAU, turn } from '@splodge/math';
import { type BodyKind, footUnder } from '@splodge/plugin-bodies';
import { type BallSort, buildOf, ploughOf } from './balls';
import type { Ball, BallData, Skin } from './skin';

/** It rolls in pieces no longer than this share of its foot's radius, so that its track has straight sides. */
const LONGEST_PIECE = 0.5;
/** The softest ball, landing at `HARD_LANDING` cells/s, squashes by this share of its radius. */
const MOST_SQUASH = 0.4;
const HARD_LANDING = 190;
/** No hit is quite straight: a landing sends it sideways at between these shares of its rebound. */
const LEAST_VEER = 0.05;
const MOST_VEER = 0.12;
/** Cells/s. A softer landing is straight, so that a ball settles where it is. */
const SLOWEST_VEER = 70;

/** Radians. A new ball lies with its pole a little aside, where its pattern is easiest to know. */
const FRESH_LEAN = 0.45;

/** Rolling without slipping: it turns by distance / radius, about the axis across its path. */
export function roll(lie: Quaternion, radius: number, dx: number, dy: number): Quaternion {
  const distance = hypot(dx, dy);
  return distance > 0 ? turn(lie, -dy / distance, dx / distance, 0, distance / radius) : lie;
}

export function ballKind(context: Context, sort: BallSort, skin: Skin): BodyKind<BallData> {
  const { dice } = context;
  const foot = sort.foot * sort.radius;
  const contact = createContact({
    radius: foot,
    height: 2 * sort.radius,
    pressure: sort.pressure,
    firmness: sort.firmness,
    mass: sort.mass,
    plough: ploughOf(sort.mass, sort.radius),
    maker: sort.id,
  });

  const press = (ball: Ball, dx: number, dy: number, vz: number): void => {
    context.press(footUnder(contact, ball, dx, dy, vz));
  };

  return {
    id: sort.id,
    build: buildOf(sort),
    madeOf: sort.madeOf,
    countsAs: ['ball'],
    voice: sort.id,
    slams: true,

    create() {
      const lie = turn(noTurn(), 1, 0, 0, FRESH_LEAN);
      return { turn: turn(lie, 0, 0, 1, dice.between(0, TAU)), landedAt: 0, squash: 0 };
    },

    moved(ball, dx, dy) {
      if (ball.z > 0) roll(ball.data.turn, ball.radius, dx, dy);
      else {
        const pieces = Math.ceil(hypot(dx, dy) / (LONGEST_PIECE * foot));
        const pieceX = dx / pieces;
        const pieceY = dy / pieces;
        for (let left = pieces - 1; left >= 0; left--) {
          roll(ball.data.turn, ball.radius, pieceX, pieceY);
          skin.touch(ball, ball.x - left * pieceX, ball.y - left * pieceY, foot, pieceX, pieceY);
        }
      }
      // Only the landing itself is a blow.
      press(ball, dx, dy, 0);
    },

    landed(ball, speed) {
      const { data } = ball;
      data.landedAt = context.clock.step;
      data.squash = MOST_SQUASH * (1 - sort.firmness) * Math.min(1, speed / HARD_LANDING);
      skin.touch(ball, ball.x, ball.y, foot + data.squash * ball.radius, 0, 0);
      press(ball, 0, 0, -speed);
      if (speed < SLOWEST_VEER) return;
      const veer = ball.vz * dice.between(LEAST_VEER, MOST_VEER);
      const heading = dice.between(0, TAU);
      ball.vx += veer * cos(heading);
      ball.vy += veer * sin(heading);
    },
  };
}
