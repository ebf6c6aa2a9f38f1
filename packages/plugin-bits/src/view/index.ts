import type { Pose } from '@splodge/kernel';
import {
  type Art,
  colourNumber,
  colourText,
  figureView,
  nearness,
  PALETTE,
  type Painter,
  tones,
  uprightView,
  type View,
} from '@splodge/view';
import { CARRIED, CARRIERS, CHOSEN, FIGURES } from '../figures';
import { radiusAt, SHEET } from '../sheet';
import {
  CONFETTI,
  CONFETTI_COLOURS,
  CONFETTI_ICON,
  CONFETTI_RADIUS,
  DRAWN_RADIUS,
  POPPER,
  STICKERS,
} from './art';
import { overpaintSurface } from './overpaint';
import { stickerArt } from './stickers';
import { SHEETS } from './stickers/shelf';
import { words } from './words';

/** The two sides of each colour of confetti. */
const SIDES = CONFETTI_COLOURS.map((colour) => [colour, tones(colour).light].map(colourNumber));

function pick<T>(choices: readonly T[], luck: number, salt: number): T {
  return choices[Math.floor(luck * salt) % choices.length];
}

const confetti = figureView(
  FIGURES.confetti,
  (painter, { x, y, z, radius, angle, tumble, luck }) => {
    const picture = pick(CONFETTI, luck, 101);
    const scale = (radius * nearness(2 * z)) / CONFETTI_RADIUS;
    const facing = Math.cos(tumble);
    const placement = {
      x,
      y,
      angle: angle + 9 * luck,
      scaleX: scale,
      scaleY: scale * Math.max(0.15, Math.abs(facing)),
    };
    if (z > 0) painter.shadow(picture, placement, z);
    const tint = pick(SIDES, luck, 997)[facing < 0 ? 1 : 0];
    painter.sprite(picture, { ...placement, tint, band: z > 0 ? 'air' : 'flat' });
  },
);

type StickerPose = Pose<(typeof FIGURES.sticker.fields)[number]>;

function paintSticker(painter: Painter, picture: Art, pose: StickerPose): void {
  const { x, y, z, radius, angle, tumble, glue } = pose;
  const scale = (radius * nearness(2 * z)) / DRAWN_RADIUS;
  // As its glue goes it curls, and stands a little off the paper.
  const curl = 1 - glue;
  const placement = {
    x,
    y,
    angle,
    scaleX: scale * (1 - 0.08 * curl),
    scaleY: scale * Math.max(0.2, Math.abs(Math.cos(tumble))),
  };
  const isUp = z > 0 || curl > 0.5;
  if (isUp) painter.shadow(picture, placement, z + 2 * curl);
  // One that is stuck down lies beneath the surface that lets paint show through it.
  painter.sprite(picture, { ...placement, band: z > 0 ? 'air' : isUp ? 'things' : 'sheet' });
}

const sticker = uprightView(FIGURES.sticker, (painter, pose) =>
  paintSticker(painter, pick(STICKERS, pose.luck, 101), pose),
);

function artOf({ picture, colour }: Pose<'picture' | 'colour'>): Art {
  return stickerArt(SHEET[picture] ?? SHEET[0], colour < 0 ? PALETTE.red : colourText(colour));
}

const chosen = figureView(CHOSEN, (painter, pose) => paintSticker(painter, artOf(pose), pose));

const carried = figureView(CARRIED, (painter, pose) => {
  const { x, y, angle, radius, width, luck } = pose;
  const scaleY = radius / DRAWN_RADIUS;
  const picture = pose.picture < 0 ? pick(STICKERS, luck, 101) : artOf(pose);
  painter.sprite(picture, {
    x,
    y,
    angle,
    scaleX: width * scaleY,
    scaleY,
    band: CARRIERS[pose.band],
  });
});

export const bitsView: View = {
  id: 'bits',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    ...SHEETS,
    {
      id: 'confetti',
      label: 'Confetti',
      shelf: 'crafts',
      order: 62,
      tool: 'confetti',
      sized: true,
      icon: () => CONFETTI_ICON,
    },
  ],
  figures: [confetti, sticker, chosen, carried],
  surfaces: [overpaintSurface],
  tools: {
    confetti(painter, { x, y, down, age }) {
      const kick =
        down && !painter.reducedMotion ? Math.exp(-9 * age) + 0.1 * Math.sin(40 * age) : 0;
      const placement = {
        x: x + 5 * kick,
        y: y + 6 * kick,
        angle: -0.7,
        scaleX: 1 + 0.2 * kick,
        scaleY: 1 - 0.15 * kick,
      };
      painter.shadow(POPPER, placement, 22);
      painter.sprite(POPPER, { ...placement, band: 'tools' });
    },
    sticker(painter, { x, y, down, size, colour, with: name }) {
      if (down) return;
      const picture = stickerArt(name || SHEET[0], colour || PALETTE.red);
      const scale = radiusAt(size) / DRAWN_RADIUS;
      painter.sprite(picture, { x, y, scaleX: scale, scaleY: scale, alpha: 0.8, band: 'tools' });
    },
  },
  voices: {
    'confetti-pop': [
      { wave: 'sine', from: 380, to: 900, seconds: 0.06, gain: 0.6 },
      { wave: 'noise', from: 4200, to: 2600, seconds: 0.3, gain: 0.35, delay: 0.02 },
    ],
    confetti: [
      {
        wave: 'noise',
        from: 5200,
        seconds: 0.14,
        attack: 0.03,
        gain: 0.4,
        q: 2,
        wobble: { rate: 45, depth: 0.3 },
      },
    ],
    'sticker-peel': [
      { wave: 'noise', from: 1400, to: 4200, seconds: 0.14, attack: 0.03, gain: 0.5, q: 2.5 },
    ],
    sticker: [
      { wave: 'noise', from: 800, seconds: 0.05, gain: 0.5 },
      { wave: 'sine', from: 1320, seconds: 0.22, gain: 0.22, delay: 0.03 },
    ],
  },
};
