import { blend, colourNumber, GLOW, markArt, type Overlay, strengthOf } from '@splodge/view';

const WARMTH = 'heat.warmth';
/** °C away from the room's: just felt, and a flame or a hard frost. */
const [FAINTEST, HOTTEST, COLDEST] = [0.7, 120, 35];
const SPACING = 8;

/** From a dull red through orange to yellow, as iron glows. */
const EMBERS = Array.from({ length: 17 }, (_, at) =>
  colourNumber(
    at < 10 ? blend('#f0342c', '#ff7a24', at / 10) : blend('#ff7a24', '#ffb81f', (at - 10) / 6),
  ),
);
const FROST = 0x58b8f0;
const SNOWFLAKE = markArt(5, 'M0-3.4V3.4M-2.9-1.7L2.9 1.7M-2.9 1.7L2.9-1.7', '#ffffff', 0.8);

/** Warm paper glows, and cold paper frosts. */
export const warmthOverlay: Overlay = {
  id: 'warmth',
  layers: [WARMTH],
  order: -2,
  draw(painter, lens) {
    lens.scatter(SPACING, (x, y, luck) => {
      const celsius = lens.read(WARMTH, x, y);
      const isCold = celsius < 0;
      const strength = strengthOf(Math.abs(celsius), FAINTEST, isCold ? COLDEST : HOTTEST);
      if (strength === 0) return;
      const tint = isCold ? FROST : EMBERS[Math.round(strength * (EMBERS.length - 1))];
      const reach = 1.7 * SPACING;
      const alpha = 0.36 * Math.min(1, 2 * strength);
      painter.sprite(GLOW, { x, y, scaleX: reach, scaleY: reach, tint, alpha, band: 'sheet' });
      if (isCold && luck < 0.25 * strength) painter.sprite(SNOWFLAKE, { x, y, angle: 20 * luck });
    });
  },
};
