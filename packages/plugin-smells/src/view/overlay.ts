import { colourNumber, GLOW, markArt, type Overlay, strengthOf } from '@splodge/view';

/** Each has a shape as well as a colour, for a child who cannot tell the colours apart. */
const WHIFFS = Object.entries({
  sweet: ['#ff6fb0', 'M0 3.6C-6.4-.6-2.8-5.4 0-1.8C2.8-5.4 6.4-.6 0 3.6z'],
  foul: ['#86c72e', 'M-2 5q-2.4-2.5 0-5t0-5M2.4 5q-2.4-2.5 0-5t0-5'],
  sour: ['#f7d21e', 'M0 0a1 1 0 0 1 2 0a2 2 0 0 1-4 0a3 3 0 0 1 6 0a4 4 0 0 1-4 4'],
  sharp: ['#b77cf5', 'M0-4.4V4.4M-3.8-2.2L3.8 2.2M-3.8 2.2L3.8-2.2'],
}).map(([smell, [colour, path]]) => ({
  layer: `smells.${smell}`,
  tint: colourNumber(colour),
  mark: markArt(7, path, colour, 1.2),
}));

/** About the least that a fly can smell, and the air over a heap of food. */
const [FAINTEST, FULLEST] = [0.002, 0.6];
const SPACING = 15;

/** A coloured cloud for each smell, with little shapes bobbing in it. */
export const smellsOverlay: Overlay = {
  id: 'smells',
  layers: WHIFFS.map(({ layer }) => layer),
  order: -1,
  draw(painter, lens) {
    lens.scatter(SPACING, (x, y, luck) => {
      const levels = WHIFFS.map(({ layer }) => lens.read(layer, x, y));
      const total = levels.reduce((sum, level) => sum + level);
      const strength = strengthOf(total, FAINTEST, FULLEST);
      if (strength === 0) return;
      // Where smells mingle, each gets its share of the marks.
      let pick = 0;
      for (let left = luck * total; pick < levels.length - 1 && left >= levels[pick]; pick++)
        left -= levels[pick];
      const { tint, mark } = WHIFFS[pick];
      const cloud = 1.5 * SPACING;
      const alpha = 0.16 * strength ** 3;
      painter.sprite(GLOW, { x, y, scaleX: cloud, scaleY: cloud, tint, alpha, band: 'sheet' });
      if ((luck * 16) % 1 > 0.15 + 0.6 * strength) return;
      const bob = painter.reducedMotion ? 0 : 2.2 * painter.time + 40 * luck;
      const scale = 0.3 + 0.7 * strength;
      painter.sprite(mark, {
        x: x + 1.5 * Math.sin(bob),
        y: y + 1.5 * Math.cos(0.7 * bob),
        angle: (lens.upright ?? 0) + 0.3 * Math.sin(0.8 * bob),
        scaleX: scale,
        scaleY: scale,
        alpha: 3 * strength,
      });
    });
  },
};
