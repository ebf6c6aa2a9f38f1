import { definePlugin } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { ONE, paper } from '../src';

export const BLUE = '#1f6fe0';
export const YELLOW = '#ffdf20';
export const RED = '#e8283c';

/** A page of paper, with ways to read single cells. */
export function openSheet(...more) {
  const page = openPage([paper, ...more]);
  const api = page.api(paper);
  const { sheet } = api;
  const read = (layers, x, y) =>
    [layers].flat().reduce((sum, { data }) => sum + data[y * 512 + x], 0) / ONE;
  const onPaper = [...sheet.wash, ...sheet.settled, ...sheet.dried];

  /** The mean over the cells that lie between two distances from a point. */
  const ring = (layers, x, y, from, to) => {
    const values = [];
    for (let dy = -Math.ceil(to); dy < to; dy++) {
      for (let dx = -Math.ceil(to); dx < to; dx++) {
        const distance = Math.hypot(dx + 0.5, dy + 0.5);
        if (distance >= from && distance < to) values.push(read(layers, x + dx, y + dy));
      }
    }
    return values.reduce((sum, value) => sum + value) / values.length;
  };

  /** How many cells hold any, and where their centre of mass is. */
  const extent = ({ data }) => {
    let [cells, total, x, y] = [0, 0, 0, 0];
    data.forEach((amount, cell) => {
      if (amount === 0) return;
      cells++;
      total += amount;
      x += amount * ((cell % 512) + 0.5);
      y += amount * (Math.floor(cell / 512) + 0.5);
    });
    return { cells, x: x / total, y: y / total };
  };

  return { page, api, sheet, onPaper, read, ring, extent };
}

/** A plugin that does something to the paper in its setup. */
export function meddler(meddle) {
  return definePlugin({
    id: 'meddler',
    version: '1.0.0',
    requires: { paper: '^1.0.0' },
    setup: (context) => meddle(context.require(paper), context),
  });
}

export function sloping(slopeX) {
  return meddler(({ hooks }, context) =>
    context.on(hooks.slope, (slope) => Object.assign(slope, { slopeX })),
  );
}
