// What a child knows each material by: the stuff itself, in a square of 64.
import { type Art, art, gouache, heapSvg, PALETTE, puddleSvg, tones } from '@splodge/view';

const icon = (...parts: string[]): Art => art([0, 0, 64, 64], parts.join(''));
const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const gleam = (path: string): string => `<g opacity=".75">${line(path, '#fff', 2.6)}</g>`;
const drop = (colour: string): string =>
  gouache(
    'M32 3c7 11 15 18 15 27a15 14 0 0 1-30 0c0-9 8-16 15-27z',
    colour,
    gleam('M23 29q0 6 5 8'),
  );

const [water, honey, oil] = ['#5cb8f0', '#f7ab22', '#e5cf3c'];

export const WATER: Art = icon(
  puddleSvg(water),
  drop(water),
  gouache('M12 42q-9-2-8-8 7-1 8 8zM52 42q9-2 8-8-7-1-8 8z', water, '', 1),
);

export const HONEY: Art = icon(
  line('M30 20L59 5', tones(PALETTE.wood).outline, 8),
  line('M30 20L59 5', PALETTE.wood, 4.6),
  `<g transform="rotate(-27 22 23)">${gouache('M6 18q2-7 16-7t16 7v10q-2 7-16 7t-16-7z', PALETTE.wood, line('M13 11v24M19 10v26M25 10v26M31 11v24', '#9a6a2e', 2.2))}</g>`,
  puddleSvg(honey),
  gouache(
    'M7 28q7 2 12-1t10-2 9-5q2 9-7 14-5 3-5 9t6 9H15q6-3 5-9-1-5-6-6-6-2-7-9z',
    honey,
    gleam('M13 32h4'),
    1.6,
  ),
  line('M16 52.500h17', honey, 3),
);

export const OIL: Art = icon(
  puddleSvg(oil),
  `<g transform="translate(-9 2)">${drop(oil)}</g>`,
  gouache('M50 25q-8-10 0-20 7 9 0 20zM50 25q2-11 12-11 0 10-12 11z', '#3d9a45', '', 1.2),
  gouache('M50 24a8 10.5 0 0 1 0 21 8 10.5 0 0 1 0-21z', '#8fa832', gleam('M46 33q0-3 2-4'), 2),
);

const GRAINS = [8, 15, 22].map((y) => `M0 ${y}q-8 0-8-8 8 1 8 8zM0 ${y}q8 0 8-8-8 1-8 8z`).join('');

export const FLOUR: Art = icon(
  `<g transform="translate(51 11) rotate(16)">${line('M0 0v42', '#b9842c', 2.2)}${gouache(`M0 3q-5-6 0-12 5 6 0 12z${GRAINS}`, '#efbb55', '', 1)}</g>`,
  heapSvg('#fffefb', line('M25 36q4-4 8-3M17 50q5 2 9 0M36 47q4 1 7-1', '#d9d2dc', 1.6)),
  gouache('M9 31a4 4 0 0 1 1-8 5 5 0 0 1 10 0 4 4 0 0 1-1 8z', '#fffefb', '', 1),
);
