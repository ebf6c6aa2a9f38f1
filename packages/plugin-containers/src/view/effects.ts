// What is drawn at a container's mouth: steam, bubbles and a stream.
import type { Pose } from '@splodge/kernel';
import { speckle } from '@splodge/math';
import { type Art, art, blend, colourNumber, colourText, type Painter } from '@splodge/view';
import type { ContainerField } from '../figures';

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
/** °C from which a drink steams, and at which it steams hardest. */
const STEAMS = [42, 65] as const;

export function paler(colour: number, share: number): number {
  return colourNumber(blend(colourText(colour), '#fffbe8', share));
}

export function blob(
  painter: Painter,
  picture: Art,
  x: number,
  y: number,
  radius: number,
  tint: number,
  alpha = 1,
): void {
  if (radius > 0.2)
    painter.sprite(picture, { x, y, scaleX: radius / 4, scaleY: radius / 4, tint, alpha });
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
  for (let at = 0; at < count; at++) {
    const round = painter.time * 1.6 + at * 0.37;
    const [age, pick] = [round % 1, Math.floor(round) + 31 * at];
    const x = mouth.x + mouth.radius * (1.6 * speckle(pick, 0, seed) - 0.8) * (1 + 0.5 * age);
    const y = mouth.y + 0.6 * mouth.radius * (speckle(pick, 1, seed) - 0.5) - 9 * age;
    blob(painter, BUBBLE, x, y, 0.7 + 0.8 * age, paler(colour, 0.5), Math.min(1, 4 * (1 - age)));
  }
}

/** The tongue of drink that comes over the lip of one that lies. */
export function drawStream(
  painter: Painter,
  { pouring, colour, cover, heading }: Shown,
  mouth: Mouth,
): void {
  const width = mouth.radius * (0.5 + 0.9 * pouring);
  const length = 5 + 12 * pouring;
  const [c, s] = [Math.cos(heading), Math.sin(heading)];
  const tongue = (aside: number, from: number, to: number): number[] =>
    [from, to].flatMap((share) => [
      mouth.x + c * length * share + s * aside,
      mouth.y + s * length * share - c * aside,
    ]);
  const glug = 1 + 0.12 * Math.sin(painter.time * 24);
  painter.line(tongue(0, (0.25 * width) / length, 1), {
    width: width * glug,
    colour,
    alpha: 0.5 + 0.5 * cover,
  });
  painter.line(tongue(0.2 * width, 0.4, 0.85), {
    width: 0.8,
    colour: paler(colour, 0.6),
    alpha: 0.8,
  });
}
