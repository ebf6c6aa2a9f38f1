import type { Swatch } from '@splodge/view';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** So many freckles, set out as on a die. */
function freckles(count: number): string {
  // biome-ignore format: a table
  const pairs = [[[-6, 6], [6, -6]], [[-6, -6], [6, 6]], [[-6, 0], [6, 0]]];
  const spots = [...pairs.slice(0, count >> 1).flat(), ...(count % 2 ? [[0, 0]] : [])];
  return spots.map(([x, y]) => disc(0.85 * x, 1.1 * y, 2.6)).join('');
}

const SKIN_TONES = [
  ['#fbdcc6', 'Palest skin'],
  ['#f1bf98', 'Pale skin'],
  ['#dba26f', 'Golden skin'],
  ['#b67a4c', 'Tan skin'],
  ['#84523a', 'Dark skin'],
  ['#4f3024', 'Darkest skin'],
].map(([colour, label], at) => ({
  colour,
  label,
  rank: 12,
  group: 'skin',
  shape: freckles(at + 1),
}));

/** Each is a mix that the five pigments can really make. The first is in hand when the app opens. */
// biome-ignore format: a table
export const SWATCHES: readonly Swatch[] = [
  { colour: '#e8283c', label: 'Red', primary: true, shape: 'M0 9c-13-8-10-17-4.5-16.5q3.3.3 4.5 3.5 1.2-3.2 4.5-3.5c5.5-.5 8.5 8.5-4.5 16.5z' },
  { colour: '#f9891c', label: 'Orange', rank: 2, shape: 'M0-9l9.5 16h-19z' },
  { colour: '#ffdf20', label: 'Yellow', primary: true, shape: 'M0-10l3 6.2 6.8 1-4.9 4.7 1.2 6.8-6.1-3.2-6.1 3.2 1.2-6.8-4.9-4.7 6.8-1z' },
  { colour: '#a4d62c', label: 'Lime', rank: 10, shape: 'M-8 8q-2-17 16-16 1 18-16 16z' },
  { colour: '#22a549', label: 'Green', shape: 'M0-10l6 8h-3l6 8h-7v4h-4v-4h-7l6-8h-3z' },
  { colour: '#38bff0', label: 'Sky blue', rank: 8, shape: 'M-5.5 6a4.2 4.2 0 0 1-.5-8.4 5.5 5.5 0 0 1 10.8-.8 4.6 4.6 0 0 1 .7 9.2z' },
  { colour: '#1f6fe0', label: 'Blue', primary: true, shape: 'M0-10c4 6 7 9 7 12.5a7 7 0 0 1-14 0c0-3.5 3-6.5 7-12.5z' },
  { colour: '#8743c9', label: 'Purple', rank: 3, shape: 'M-8 7l-1.5-13 5.5 5 4-8 4 8 5.5-5-1.5 13z' },
  { colour: '#f868ad', label: 'Pink', rank: 4, shape: 'M-2.9-4a3.7 3.7 0 1 1 5.8 0 3.7 3.7 0 1 1 1.8 5.5 3.7 3.7 0 1 1-4.7 3.4 3.7 3.7 0 1 1-4.7-3.4 3.7 3.7 0 1 1 1.8-5.5z' },
  { colour: '#8a512a', label: 'Brown', rank: 5, shape: 'M-7-7h14v14h-14z' },
  { colour: '#1c1c1c', label: 'Black', rank: 1, primary: true, shape: 'M3-9a9.2 9.2 0 1 0 6 12 7.5 7.5 0 0 1-6-12z' },
  { colour: '#ffffff', label: 'White', rank: 7, primary: true, shape: 'M0-10q1.5 8.5 10 10-8.5 1.5-10 10-1.5-8.5-10-10 8.5-1.5 10-10z' },
  { colour: '#929292', label: 'Grey', rank: 11, shape: 'M1-10h6l-4 7h5l-12 13 2.5-9h-5z' },
  ...SKIN_TONES,
];
