// What is drawn at a container's mouth: steam, bubbles and a stream.
import type { Pose } from '@splodge/kernel';
import { speckle } from '@splodge/math';
import { type Art, art, blendTints, type Painter, type Placement } from '@splodge/view';
import { type ContainerField, STEAMS } from '../figures';

/** A container's mouth on the page. */
export interface Mouth {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** The way that it points, shorter as it turns towards the eye. */
  readonly outX: number;
  readonly outY: number;
  /** Cells down the page to the foot. */
  readonly drop: number;
  /** The radius of its side, a share of the way down. */
  side(down: number): number;
}

export type Shown = Pose<ContainerField>;

const BUBBLE = art(
  [-4.6, -4.6, 9.2, 9.2],
  '<circle r="3.7" fill="#fff" fill-opacity=".3" stroke="#fff" stroke-width="1.2"/><circle cx="-1.2" cy="-1.3" r="1" fill="#fff"/>',
);
const WISP = art(
  [-5, -11, 10, 22],
  [
    '#8f8aa0" stroke-opacity=".22" stroke-width="2.6',
    '#fff" stroke-opacity=".85" stroke-width="1.5',
  ]
    .map((stroke) => `<path d="M0 8.500C-5 4-3 2 0 0S4-5 0-8.5" fill="none" stroke="${stroke}"/>`)
    .join(''),
);
const TONGUE_BOX = [-2, -8, 22, 16] as const;
const TONGUE = art(
  TONGUE_BOX,
  `<linearGradient id="end"><stop offset=".7" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>
  <path d="M0-3.4C4-3.4 6-2.2 9-3.6S14-7 17-5.5S19-2 19 0S20 4 17 5.5S12 5 9 3.6S4 3.4 0 3.4Q-1.6 0 0-3.4Z" fill="url(#end)"/>`,
);
const TONGUE_GLINT = art(
  TONGUE_BOX,
  '<path d="M2-1.7Q6-.8 10-2.3M9 1.2Q11 1.6 13 2.8" fill="none" stroke="#fff" stroke-width=".7"/>',
);

export function paler(colour: number, share: number): number {
  return blendTints(colour, 0xffffff, share);
}

/** Foam is hundreds of blobs, so they share one placement. */
const BLOB: Placement = { x: 0, y: 0, scaleX: 1, scaleY: 1, tint: 0, alpha: 1, band: 'air' };

export function blob(
  painter: Painter,
  picture: Art,
  x: number,
  y: number,
  radius: number,
  tint: number,
  alpha = 1,
): void {
  if (!(radius > 0.2)) return;
  BLOB.x = x;
  BLOB.y = y;
  BLOB.scaleX = BLOB.scaleY = radius / 4;
  BLOB.tint = tint;
  BLOB.alpha = alpha;
  painter.sprite(picture, BLOB);
}

/** From 0 to 1 and round again, `rate` times a second, each of `count` things in its turn. */
export function cycle(painter: Painter, rate: number, at: number, count: number): number {
  return (painter.time * rate + at / count) % 1;
}

export function drawSteam(painter: Painter, { temperature }: Shown, mouth: Mouth): void {
  const strength = Math.min(1, (temperature - STEAMS[0]) / (STEAMS[1] - STEAMS[0]));
  for (let at = 0; at < 3 && strength > 0; at++) {
    const age = painter.reducedMotion ? 0.5 : cycle(painter, 0.4, at, 3);
    painter.sprite(WISP, {
      x: mouth.x + 0.55 * mouth.radius * (at - 1),
      y: mouth.y - 7 - 13 * age,
      scaleX: 0.7 + 0.3 * age,
      scaleY: 0.65 + 0.35 * age,
      alpha: 0.85 * strength * Math.sin(Math.PI * age),
      band: 'air',
    });
  }
}

export function drawFizz(painter: Painter, { fizzing, colour, seed }: Shown, mouth: Mouth): void {
  const count = Math.ceil(12 * fizzing);
  const tint = paler(colour, 0.5);
  for (let at = 0; at < count; at++) {
    const round = painter.time * 1.6 + at * 0.37;
    const [age, pick] = [round % 1, Math.floor(round) + 31 * at];
    const x = mouth.x + mouth.radius * (1.6 * speckle(pick, 0, seed) - 0.8) * (1 + 0.5 * age);
    const y = mouth.y + 0.6 * mouth.radius * (speckle(pick, 1, seed) - 0.5) - 9 * age;
    blob(painter, BUBBLE, x, y, 0.7 + 0.8 * age, tint, Math.min(1, 4 * (1 - age)));
  }
}

/** The tongue of drink that comes over the lip of one that lies. */
export function drawStream(painter: Painter, pose: Shown, mouth: Mouth): void {
  const { pouring, colour, cover, heading } = pose;
  const glug = Math.sin(painter.time * 22);
  const placement = {
    x: mouth.x,
    y: mouth.y,
    angle: heading,
    scaleX: (0.5 + 0.6 * pouring + 0.03 * mouth.radius) * (1 + 0.06 * glug),
    scaleY: mouth.radius * (0.1 + 0.1 * pouring) * (1 - 0.1 * glug),
  };
  painter.sprite(TONGUE, { ...placement, tint: colour, alpha: 0.5 + 0.5 * cover });
  painter.sprite(TONGUE_GLINT, { ...placement, alpha: 0.55 });
}
