import { GLOW, markArt, type Overlay } from '@splodge/view';
import { SQUARE, TURN } from '../squares';

const ARROW = markArt(5, 'M-1.8-2.6L1.6 0L-1.8 2.6', '#ffe23d', 1.6);
const LIVE = 0xffb81f;

/** All that a battery reaches glows, which shows where a gap is. Arrows run along the way to each lit lamp. */
export const currentOverlay: Overlay = {
  id: 'current',
  layers: ['circuits.live', 'circuits.current'],
  order: 1,
  draw(painter, lens) {
    // A wire is too thin for `scatter` to find, so this visits the middle of every square.
    const first = (middle: number): number =>
      (Math.floor((middle - lens.radius) / SQUARE) + 0.5) * SQUARE;
    for (let y = first(lens.y); y < lens.y + lens.radius; y += SQUARE) {
      for (let x = first(lens.x); x < lens.x + lens.radius; x += SQUARE) {
        if (lens.read('circuits.live', x, y) > 0.5)
          painter.sprite(GLOW, {
            x,
            y,
            scaleX: 4,
            scaleY: 4,
            tint: LIVE,
            alpha: 0.3,
            band: 'sheet',
          });
        const way = lens.read('circuits.current', x, y);
        if (way > 0.5)
          painter.sprite(ARROW, { x, y, angle: (2 * Math.PI * way) / TURN, band: 'air' });
      }
    }
  },
};
