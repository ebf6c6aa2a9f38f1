import { art, type FigureView, figureView } from '@splodge/view';
import { beadFigure } from '../figures';

const BOX = [-4.6, -4.6, 9.2, 9.2] as const;
const RADIUS = 4;
const BEAD = art(
  BOX,
  '<circle r="4" fill="#fff" fill-opacity=".62" stroke="#7d93a8" stroke-opacity=".65" stroke-width=".55"/><path d="M3 .6a3 3 0 0 1-2.6 2.4" fill="none" stroke="#a9c6dd" stroke-width=".8"/><circle cx="-1.3" cy="-1.4" r="1.1" fill="#fff"/>',
);
const POP = art(
  BOX,
  '<circle r="4" fill="none" stroke="#fff" stroke-width=".8" stroke-dasharray=".6 2.54"/>',
);
/** The share of its life at which a bead pops. */
const POPS_AT = 0.85;

export const beadView: FigureView = figureView(beadFigure, (painter, { x, y, radius, age }) => {
  const popped = Math.max(0, (age - POPS_AT) / (1 - POPS_AT));
  const swollen = Math.min(1, 0.35 + Math.sqrt(age));
  const scale = (radius * (swollen + 0.5 * popped)) / RADIUS;
  const alpha = 1 - popped;
  painter.sprite(popped > 0 ? POP : BEAD, {
    x,
    y,
    scaleX: scale,
    scaleY: scale,
    alpha,
    band: 'flat',
  });
});
