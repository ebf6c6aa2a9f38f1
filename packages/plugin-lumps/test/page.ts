import { definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { ONE, paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { lumps } from '../src';

export const STRENGTHS = {
  'egg-yolk': 0.3,
  strawberry: 0.8,
  tomato: 1.5,
  banana: 2,
  'passion-fruit': 3,
  orange: 4,
  apple: 6,
};
export const KINDS = [...Object.keys(STRENGTHS), 'pen', 'pebble', 'card'];

const CUP = { mass: 0.1, radius: 14, halfLength: 0, height: 30, bounce: 0.3, grip: 0.4, pull: 1 };
const cups = definePlugin({
  id: 'cups',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup: (context) =>
    context.require(bodies).define({ id: 'cup', build: CUP, voice: 'cup', create: () => null }),
});

export function open(...more) {
  const page = openPage([paper, bodies, cups, lumps, ...more]);
  const api = page.api(lumps);
  const { sheet } = page.api(paper);
  const body = (kind) =>
    page
      .api(bodies)
      .all()
      .find((each) => each.kind === kind);

  /** What the page's cells hold of all lumps: the volume, its centre and its radius of gyration. */
  const inCells = () => {
    const { data } = api.depth;
    let [total, x, y, squares, cells, marked] = [0, 0, 0, 0, 0, 0];
    for (let cell = 0; cell < data.length; cell++) {
      if (data[cell] === 0) continue;
      const [column, row] = [(cell % 512) + 0.5, Math.floor(cell / 512) + 0.5];
      total += data[cell];
      x += data[cell] * column;
      y += data[cell] * row;
      squares += data[cell] * (column * column + row * row);
      cells++;
      if (sheet.solid.data[cell] > 0) marked++;
    }
    [x, y] = [x / total, y / total];
    const gyration = Math.sqrt(squares / total - x * x - y * y);
    return { volume: total / ONE, x, y, gyration, cells, marked };
  };

  return { page, api, sheet, body, inCells };
}

/** A hard, still foot with no weight behind it, so that it shoves nothing. */
export const foot = (x, y, pressure, more = {}) => ({
  x,
  y,
  radius: 4,
  pressure,
  firmness: 1,
  ...more,
});
