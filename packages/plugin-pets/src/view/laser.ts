import {
  type Art,
  art,
  type FigureView,
  figureView,
  PALETTE,
  type ToolView,
  tones,
} from '@splodge/view';
import { DOT_FIGURE } from '../figures';

const barrel = tones(PALETTE.blue);
const steel = tones(PALETTE.steel);
const RED = '#ff2a3c';
/** Where the pointer is held from its dot, in cells: clear of the finger, and of the cat. */
const HELD = { x: 44, y: -52 } as const;

const DOT = `<radialGradient id="laser-glow"><stop offset=".2" stop-color="${RED}" stop-opacity=".6"/><stop offset="1" stop-color="${RED}" stop-opacity="0"/></radialGradient>
  <circle r="13" fill="url(#laser-glow)"/><circle r="4" fill="${RED}"/><circle r="1.7" fill="#ffe3df"/>`;
const dot = art([-13, -13, 26, 26], DOT);

/** Its lens is at (0, 0), and it shines towards −x. */
const POINTER = `<path d="M0 -3 L7 -5 V5 L0 3Z" fill="${steel.base}" stroke="${steel.outline}" stroke-width=".8"/>
  <rect x="7" y="-5.4" width="31" height="10.8" rx="3.4" fill="${barrel.base}" stroke="${barrel.outline}" stroke-width=".8"/>
  <path d="M11 -2.8 H34" stroke="${barrel.light}" stroke-width="1.6"/><circle cx="15" cy=".6" r="2.8" fill="${RED}" stroke="${barrel.outline}" stroke-width=".6"/>
  <g fill="${PALETTE.cream}"><ellipse cx="29.6" cy="1" rx="1.8" ry="2.1"/><circle cx="26.8" cy="-1.2" r=".9"/><circle cx="26" cy="1" r=".9"/><circle cx="26.8" cy="3.2" r=".9"/></g>`;
const pointer = art([-2, -7, 42, 14], POINTER);

export const laserIcon: Art = art(
  [-27, -27, 54, 54],
  `<g transform="rotate(-45)"><path d="M-20 0 H-4" stroke="${RED}" stroke-width="1.6" stroke-dasharray="2 3.2"/>
  <g transform="translate(-21 0)">${DOT}</g><g transform="translate(-5 0) scale(.95 1.15)">${POINTER}</g></g>`,
);

export const dotView: FigureView = figureView(DOT_FIGURE, (painter, { x, y, glow }) => {
  const size = painter.reducedMotion ? 1 : 1 + 0.08 * Math.sin(19 * painter.time);
  painter.sprite(dot, {
    x,
    y,
    scaleX: size,
    scaleY: size,
    alpha: Math.min(1, 2 * glow),
    band: 'air',
  });
});

export const drawPointer: ToolView = (painter, { x, y, down }) => {
  const place = { x: x + HELD.x, y: y + HELD.y, angle: Math.atan2(HELD.y, HELD.x) };
  painter.shadow(pointer, place, 30);
  if (down)
    painter.line([x, y, place.x, place.y], {
      width: 1.2,
      colour: 0xff2a3c,
      alpha: 0.3,
      band: 'tools',
    });
  painter.sprite(pointer, { ...place, band: 'tools' });
};
