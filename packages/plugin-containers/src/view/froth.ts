import { speckle } from '@splodge/math';
import { art, type Painter } from '@splodge/view';
import { JET_SECONDS } from '../sight';
import { blob, cycle, type Mouth, paler, type Shown } from './effects';

interface Puff {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** White and grey, so that a tint gives them any colour. */
const BALL = art([-4.4, -4.4, 8.8, 8.8], '<circle r="4" fill="#fff"/>');
const PUFF = art(
  [-4.4, -4.4, 8.8, 8.8],
  '<circle r="4" fill="#e3dee4"/><circle cx="-.25" cy="-.4" r="3.4" fill="#fcfafa"/><circle cx="-1.2" cy="-1.5" r="1.1" fill="#fff"/>',
);
/** Where round the front each tongue of foam runs, how wide it is, and how far down it gets. */
const TONGUES = [
  [-0.72, 1.15, 1],
  [0.12, 0.8, 0.4],
  [0.8, 0.95, 0.85],
] as const;

/** Cells: the tallest and the shortest snake of foam. The rush of gas that makes one half as tall is tuned by eye. */
const TALLEST = 105;
const SHORTEST = 12;
const SNAKE_PUFFS = 90;
const HALF_RUSH = 0.08;

/** All the outlines go under all the puffs, so that they make one cloud. */
function drawCloud(painter: Painter, puffs: readonly Puff[], colour: number): void {
  const [edge, fill] = [paler(colour, 0.42), paler(colour, 0.89)];
  for (const { x, y, radius } of puffs) blob(painter, BALL, x, y, radius + 0.45, edge);
  for (const { x, y, radius } of puffs) blob(painter, PUFF, x, y, radius, fill);
}

function tongues(painter: Painter, { frothing, seed }: Shown, mouth: Mouth): Puff[] {
  const puffs: Puff[] = [];
  for (const [tongue, [round, width, length]] of TONGUES.entries()) {
    const count = Math.ceil(3 + 0.6 * length * mouth.drop);
    for (let at = 0; at < count; at++) {
      const age = cycle(painter, 0.55 / length, at, count);
      const down = age * length * frothing;
      const out = mouth.side(down);
      const lump = speckle(at, tongue, seed);
      puffs.push({
        x: mouth.x + round * out + 3.4 * (speckle(at, 9 + tongue, seed) - 0.5),
        y: mouth.y + 0.8 * out * Math.sqrt(1 - round * round) + down * mouth.drop,
        radius:
          width * (1.3 + 2.3 * lump * lump) * Math.sqrt(frothing) * Math.min(1, 6 * (1 - age)),
      });
    }
  }
  return puffs;
}

/** Foam that comes fast through a narrow mouth stands up in a fat, swaying snake, and curls over. */
function drawSnake(
  painter: Painter,
  { fizzing, frothing, seed, colour }: Shown,
  mouth: Mouth,
): void {
  const rush = fizzing / (1.001 - fizzing) / (mouth.radius * mouth.radius);
  const length = frothing * TALLEST * (rush / (rush + HALF_RUSH));
  if (length < SHORTEST) return;
  const sway = Math.sin(1.7 * painter.time + seed);
  const count = SNAKE_PUFFS;
  const puffs = Array.from({ length: count }, (_, n): Puff => {
    const age = cycle(painter, 0.6, n, count);
    const girth = mouth.radius + 0.13 * length * Math.sqrt(age);
    const along = length * Math.sin(2 * age);
    const aside = 0.6 * length * sway * age ** 3 + girth * (1.4 * speckle(n, 6, seed) - 0.7);
    return {
      x: mouth.x + mouth.outX * along + aside,
      y: mouth.y + Math.sign(mouth.outY) * along,
      radius: girth * (0.4 + 0.35 * speckle(n, 7, seed)) * Math.min(1, 8 * (1 - age)),
    };
  });
  for (const { x, y, radius } of puffs) blob(painter, BALL, x, y, radius + 0.6, paler(colour, 0.1));
  for (const [n, { x, y, radius }] of puffs.entries())
    blob(painter, PUFF, x, y, radius, paler(colour, 0.55 + 0.35 * speckle(n, 8, seed)));
}

/** A head of foam `size` from 0 to 1, and the tongues of it that run down the side while it froths over. */
export function drawFroth(painter: Painter, pose: Shown, mouth: Mouth, size: number): void {
  const { frothing, fizzing, seed } = pose;
  const puffs = frothing > 0.05 ? tongues(painter, pose, mouth) : [];
  const big = (2.2 + 0.09 * mouth.radius + 0.8 * frothing) * Math.sqrt(size);
  const spread = (mouth.radius - 1 + 3.5 * frothing) * Math.min(1, 0.6 + size);
  const count = 12 + Math.round(3 * mouth.radius);
  for (let at = count - 1; at >= 0; at--) {
    // A sunflower's spiral fills a disc evenly, and the middle is heaped highest.
    const out = Math.sqrt((at + 0.5) / count);
    const swell = 1 + 0.22 * fizzing * Math.sin(painter.time * 7 + at * 2.1);
    const heap = (1 - out * out) * size * (5 + 12 * frothing);
    puffs.push({
      x: mouth.x + spread * out * Math.cos(2.4 * at) + heap * mouth.outX,
      y: mouth.y + 0.83 * spread * out * Math.sin(2.4 * at) + heap * mouth.outY,
      radius: big * swell * (0.65 + 0.6 * speckle(at, 3, seed)),
    });
  }
  drawCloud(painter, puffs, pose.colour);
  drawSnake(painter, pose, mouth);
}

/** A column of drink that rises from the mouth, breaks into foam, and curls over into drops. */
export function drawJet(painter: Painter, { jet, colour, seed }: Shown, mouth: Mouth): void {
  const length = JET_SECONDS * jet;
  const seen = Math.hypot(mouth.outX, mouth.outY) || 1;
  const [outX, outY] = [mouth.outX / seen, mouth.outY / seen];
  const at = (along: number, aside: number, radius: number): Puff => ({
    x: mouth.x + outX * along - outY * aside,
    y: mouth.y + outY * along + outX * aside,
    radius,
  });
  const each = (
    count: number,
    rate: number,
    puff: (age: number, luck: number, size: number) => Puff,
  ): Puff[] =>
    Array.from({ length: count }, (_, n) =>
      puff(cycle(painter, rate, n, count), 2 * speckle(n, 4, seed) - 1, speckle(n, 5, seed)),
    );

  const column = each(48, 2.2, (age, luck) =>
    at(length * age, 2.2 * luck * age, mouth.radius * (0.8 + 1.1 * age * age)),
  );
  const drops = each(36, 1.1, (age, luck, size) =>
    at(
      length * (0.9 + (0.5 + 0.5 * size) * age - 1.3 * age * age),
      length * age * (0.2 * Math.sign(luck) + 0.45 * luck),
      (1.2 + 1.6 * size) * Math.min(1, 3 * (1 - age)),
    ),
  );
  const flecks = each(16, 2.6, (age, luck, size) =>
    at(length * age, luck * mouth.radius * (0.4 + age), 0.6 + 1.5 * size * age),
  );
  const crown = each(40, 1.7, (age, luck, size) =>
    at(
      length * (0.82 + (0.35 + 0.4 * size) * age - 0.5 * age * age),
      (3 + 0.3 * length * age) * luck,
      (2.4 + 2.6 * size) * Math.min(1, 3 * (1 - age), 0.4 + 4 * age),
    ),
  );
  for (const { x, y, radius } of [...column, ...drops])
    blob(painter, BALL, x, y, radius, paler(colour, 0.12));
  for (const { x, y, radius } of flecks) blob(painter, BALL, x, y, radius, paler(colour, 0.7));
  drawCloud(painter, crown, colour);
}
