import { hypot, type Vec2 } from '@splodge/math';
import type { Air, Gas } from '@splodge/plugin-air';
import type { Nose, Smells, Sniff } from './api';

/** Cells. A smell that grows e-fold within this distance pulls with all its strength. */
const KEEN = 40;
/** Cells/s at which the wind counts for half of what it ever can. Tuned so that a gentle breeze of 16 leads. */
const FELT_WIND = 8;

/**
 * The pull of one gas: liking·(1 − floor/c)·(KEEN·∇c/c + upwind), with the first of those two at most
 * 1 long. Since ∇c/c is a share, a faint smell pulls as clearly as a strong one.
 */
// biome-ignore format: the gas, then the nose
function addPull(
  sniff: Sniff, level: number, gradient: Readonly<Vec2>, wind: Readonly<Vec2>,
  liking: number, floor: number,
): void {
  const weight = liking * (1 - floor / level);
  const uphill = 1 / Math.max(level / KEEN, hypot(gradient.x, gradient.y));
  const upwind = -1 / (FELT_WIND + hypot(wind.x, wind.y));
  sniff.x += weight * (uphill * gradient.x + upwind * wind.x);
  sniff.y += weight * (uphill * gradient.y + upwind * wind.y);
  if (liking > 0) sniff.liked += liking * level;
  else sniff.disliked -= liking * level;
}

/** A gas that repels has to be this thick to be noticed, so that a fine nose does not flee a trace of smoke. */
const REPELS_FROM = 0.01;

export function createSniffer(air: Air, gases: Smells['gases']): Smells['sniff'] {
  const sniff: Sniff = { x: 0, y: 0, liked: 0, disliked: 0 };
  const wind: Vec2 = { x: 0, y: 0 };
  const gradient: Vec2 = { x: 0, y: 0 };

  const follow = (gas: Gas, x: number, y: number, liking: number, floor: number): void => {
    const level = liking !== 0 && gas.isAwake ? gas.at(x, y) : 0;
    if (level > floor) addPull(sniff, level, gas.gradientAt(x, y, gradient), wind, liking, floor);
  };

  return ({ likes, floor }: Nose, x, y) => {
    sniff.x = sniff.y = sniff.liked = sniff.disliked = 0;
    air.windAt(x, y, wind);
    // By name, which is many times quicker than a loop over the names.
    follow(gases.sweet, x, y, likes.sweet ?? 0, floor);
    follow(gases.foul, x, y, likes.foul ?? 0, floor);
    follow(gases.sour, x, y, likes.sour ?? 0, floor);
    follow(gases.sharp, x, y, likes.sharp ?? 0, floor);
    for (let at = 0; at < air.gases.length; at++) {
      follow(air.gases[at], x, y, -air.gases[at].repels, Math.max(floor, REPELS_FROM));
    }
    const length = Math.max(1, hypot(sniff.x, sniff.y));
    sniff.x /= length;
    sniff.y /= length;
    return sniff;
  };
}
