import { speckle } from '@splodge/math';
import { art, type Painter, type Placement } from '@splodge/view';
import { type LumpSort, mouldOf } from '../sort';
import { dot, strewn } from './marks';

const SPOTS = 5;

/** A grey-green patch with a white, furry rim, 4 cells in radius. */
const SPOT = art(
  [-5, -5, 10, 10],
  dot(0, 0, 4.6, '#6b4a2c', 0.35) +
    strewn(60, 3.7, (x, y, chance) => dot(x, y, 0.4 + 0.4 * chance, '#f3f6ea', 0.9)) +
    strewn(26, 2.3, (x, y, chance) => dot(x, y, 0.5 + 0.35 * chance, '#79a890')) +
    strewn(9, 1.5, (x, y, chance) => dot(x, y, 0.25 + 0.25 * chance, '#45705f')),
);

/** Spots come one after another and grow. Each lies a little way in from a point of the outline. */
export function drawMould(painter: Painter, sort: LumpSort, mould: number, at: Placement): void {
  const { x, y, angle = 0, scaleX: size = 1, band } = at;
  const { outline } = sort.reliefs[0];
  const { centreX, centreY } = mouldOf(sort);
  const way = Math.sign(
    outline.reduce((area, [ax, ay], n) => {
      const [bx, by] = outline[(n + 1) % outline.length];
      return area + ax * by - bx * ay;
    }, 0),
  );
  const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
  for (let n = 0; n < SPOTS; n++) {
    const grown = Math.sqrt(Math.min(1, 1.6 * mould - (0.8 * n) / SPOTS));
    if (!(grown > 0)) break;
    const point = (turns: number): readonly [number, number] =>
      outline[Math.floor(((turns + 2) % 1) * outline.length)];
    const [before, edge, after] = [-0.02, 0, 0.02].map((more) => point(0.1 + 0.382 * n + more));
    const [alongX, alongY] = [after[0] - before[0], after[1] - before[1]];
    const inward = ((0.45 + 0.2 * speckle(n, 1, 7)) * sort.radius) / Math.hypot(alongX, alongY);
    const dx = edge[0] - centreX - way * inward * alongY;
    const dy = edge[1] - centreY + way * inward * alongX;
    const scale =
      (size * grown * (sort.radius + 0.15 * sort.halfLength) * (0.8 + 0.5 * speckle(n, 2, 7))) / 11;
    // biome-ignore format: the place, then the size
    painter.sprite(SPOT, {
      x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos, angle: angle + n,
      scaleX: scale, scaleY: scale, band,
    });
  }
}
