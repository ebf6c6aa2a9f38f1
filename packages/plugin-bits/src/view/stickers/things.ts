import { PALETTE } from '@splodge/view';
import { box, cut, face, flat, gleam, line, oval, rod, shape } from './cut';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, wood, steel, cream, ink } =
  PALETTE;
const [white, black, sky] = ['#ffffff', '#4a4258', '#bfe6fb'];

const wheel = (x: number, y: number, r: number) =>
  shape(oval(x, y, r), black, flat(oval(x, y, 0.45 * r), steel));
const dots = (r: number, ...at: number[]): string =>
  at.map((x, n) => (n % 2 ? '' : oval(x, at[n + 1], r))).join('');
const arch = (r: number): string => `M${-r} 4a${r} ${r} 0 0 1 ${2 * r} 0`;
const RAYS =
  'M0-7.4v-2M0 7.4v2M-7.4 0h-2M7.4 0h2M-5.2-5.2l-1.5-1.5M5.2-5.2l1.5-1.5M-5.2 5.2l-1.5 1.5M5.2 5.2l1.5 1.5';

// biome-ignore format: a row for each picture
export const THINGS = {
  sun: cut(rod(RAYS, orange, 1.5), shape(oval(0, 0, 6), yellow), face(0, 0, 0.8)),
  cloud: cut(shape('M-5.5 6a4.4 4.4 0 0 1-.6-8.7 5.6 5.6 0 0 1 11-.8 4.8 4.8 0 0 1 .6 9.5z', sky), face(-0.3, 1, 0.78), gleam('M-3.8-3.4q.6-1.8 2.4-2.4')),
  rainbow: cut(rod(arch(6.4), yellow, 6.4), line(arch(8.9), red, 1.5), line(arch(7.5), orange, 1.4), line(arch(5), green, 1.3), line(arch(3.8), blue, 1.3), shape('M-8.4 7.4a2 2 0 0 1-.2-4 2.4 2.4 0 0 1 4.6 0 2 2 0 0 1-.2 4zM4.2 7.4a2 2 0 0 1-.2-4 2.4 2.4 0 0 1 4.6 0 2 2 0 0 1-.2 4z', '#eaf6fd')),
  tree: cut(shape('M-1.6 2h3.2q0 5 1.4 7.6h-6q1.4-2.6 1.4-7.6z', brown), shape('M-4 3.6a4 4 0 0 1-2.4-7.4 4 4 0 0 1 3.6-4.2 3.8 3.8 0 0 1 5.8 0 4 4 0 0 1 3.4 4.2 4 4 0 0 1-2.4 7.4 7 7 0 0 1-8 0z', green), flat(dots(1, -4.6, 0, -2, -4.6, 3, -4.6, 0.4, -0.4, 5, 0.4), red)),
  tulip: cut(rod('M0 0v9.4', green, 1), shape('M0 9q-7-.6-7.4-7 6 .6 7.4 7 1.4-6.4 7.4-7-.4 6.4-7.4 7z', green), shape('M-5-8.6l2.8 2.4 2.2-3.4 2.2 3.4 2.8-2.4c2 13-12 13-10 0z', red), gleam('M-3.6-5q0 2 .8 3')),
  toadstool: cut(shape('M-3 0h6q2.6 9-3 9t-3-9z', cream), shape('M-9.4 0c0-12 18.8-12 18.8 0q-9.4 3.6-18.8 0z', red, flat(dots(1.7, -4.8, -3.4, 1, -6, 5.4, -2.2) + dots(1.1, 0, -1.4), white)), face(0, 5, 0.48)),
  apple: cut(rod('M0-4q0-3-1.4-4.8', brown, 0.9), shape('M.4-6q1.2-4.4 6-3.4-1 4.4-6 3.4z', green), shape('M0-4.4c10-4.6 11 13 2.6 13.6q-2.6-1-5.2 0c-8.4-.6-7.4-18.2 2.6-13.6z', red), face(0, 2, 0.78), gleam('M-6-.4q.4-2 2-2.6')),
  strawberry: cut(shape('M0-5.6c13-2.4 6 13 0 15.2-6-2.2-13-17.6 0-15.2z', red, line('M-4.8-1v.6M-1.6 0v.6M1.8 0v.6M5-1v.6M-3.2 3v.6M0 3.6v.6M3.2 3v.6M0 6.8v.4', yellow, 0.8)), rod('M0-6l.8-3', green, 1), shape('M0-7l5.6-.4-2 2 1.8 2.4-3.6-.8-1.8 2-1.8-2-3.6.8 1.8-2.4-2-2z', green)),
  banana: cut(rod('M5.6-6.4l.4-2.2', brown, 1.5), shape('M4.4-6.6h2.6c6 11.6-7.4 19.6-16.4 10.6l.2-1.6c8 2.2 13.8-1 13.6-9z', yellow, line('M-7 4.4c8 2.6 14.4-2 13.2-9', '#dba52c', 0.5) + flat(oval(-9.4, 3.2, 1.2), brown))),
  cherries: cut(rod('M-4.6 1q1.6-6 5.6-9.4 .4 6 3.6 10.4', green, 0.6), shape('M1-8.4q4.4-2.4 7.4 1.4-4.6 2.4-7.4-1.4z', green), shape(oval(-4.6, 4, 4.3), red), shape(oval(4.6, 4.8, 4.3), red), gleam('M-7.2 3.4q.2-1.4 1.4-1.8M2 4.2q.2-1.4 1.4-1.8')),
  watermelon: cut(shape('M-10-4h20a10 10.6 0 0 1-20 0z', green, flat(oval(0, -4, 8.4, 8.8), '#e6f7c8') + flat(oval(0, -4, 7.4, 7.7), '#f45d6c')), line('M-4.6-2l-.3.6M-2.4.4l-.2.6M0-1.8v.6M2.4.4l.2.6M4.6-2l.3.6', ink, 1)),
  'ice-cream': cut(shape('M-4.6 0h9.2l-4.6 10z', wood, line('M-4 1l6 5M-1 0l4.4 3.6M4 1l-6 5M1 0l-4.4 3.6', '#b9803f', 0.45)), shape('M-5-2.6a5 5 0 1 1 10 0c2.4 2-.4 4.6-2.4 3q-2.6 2-5.2 0c-2 1.6-4.8-1-2.4-3z', '#f9b0c6'), shape(oval(0.4, -8.4, 1.6), red), face(0, -3, 0.58)),
  balloon: cut(rod('M0 5q-2 1.6 0 2.6t-.6 2.4', steel, 0.2), shape('M0 3l1.4 2.4h-2.8z', blue), shape('M0-10c8.6 0 7 11.4 0 13.8-7-2.4-8.6-13.8 0-13.8z', blue), gleam('M-3.8-5q.4-2.2 2.2-2.9')),
  present: cut(shape('M0-4c-3-8-9.6-1.6 0 0 9.6-1.6 3-8 0 0z', yellow), shape(box(-7, -1, 14, 9.6), purple, flat(dots(0.7, -4.6, 2.6, -3.4, 6, 4.6, 2.6, 3.4, 6), cream) + line('M0-1v10', yellow, 2.6)), shape(box(-8.2, -4, 16.4, 4), purple, line('M0-4v4', yellow, 2.6))),
  crown: cut(shape('M-7.4 7l-1.4-11 4.8 4.4 4-7 4 7 4.8-4.4-1.4 11z', yellow, line('M-8 4.6h16', '#dba52c', 0.6)), shape(dots(1.4, -8.6, -4.6, 0, -7, 8.6, -4.6), pink), shape('M0-1l1.7 2.2-1.7 2.2-1.7-2.2z', red), flat(dots(0.9, -4.6, 2.4, 4.6, 2.4), blue)),
  house: cut(shape(box(3.4, -8.4, 2.6, 5, 0.4), brown), shape(box(-6.8, -2, 13.6, 10.6, 0.6), '#ffe9a8'), shape('M-9.4-.8l9.4-8.4 9.4 8.4z', red), shape('M-4.6 8.6v-4.6a2 2 0 0 1 4 0v4.6z', blue), shape(box(1.2, 1.6, 3.8, 3.8, 0.4), sky, line('M3.1 1v5M1 3.5h5', white, 0.5)), shape(oval(0, -4, 1.4), sky)),
  car: cut(shape('M-9.8 4v-3q0-2 3.6-2.4c2-6.4 9-6.4 11.4 0q4.6.4 4.6 3v2.4z', red, flat('M-4.4-1.4q1-3 3.4-3.2v3.2zM.2-4.6q2.2.4 3.2 3.2h-3.2z', sky) + flat(oval(9, 1, 1.2), yellow)), wheel(-5.2, 4.2, 2.5), wheel(5.2, 4.2, 2.5)),
  bus: cut(shape(box(-9.6, -6, 19.2, 11, 2.2), yellow, flat([-8, -3.8, 0.4].map((x) => box(x, -4.2, 3.2, 3.6, 0.6)).join('') + box(4.8, -4.2, 3.4, 5, 0.6), '#6cb8ec') + line('M-10 1.4h13.6', red, 1)), wheel(-5.2, 5, 2.3), wheel(5.2, 5, 2.3)),
  train: cut(shape(oval(4, -8.2, 2.2, 1.4), '#eaf6fd'), shape('M3.4-5.4h4l-.8 4h-2.4z', black), shape(box(-3, -2, 12, 7, 2.4), green, line('M1.4-2v7M5-2v7', yellow, 0.7)), shape(box(-8.4, -6, 7, 11, 0.6), red, flat(box(-6.8, -4, 3.8, 3.4, 0.6), sky)), rod('M-8.8-6.2h7.8', blue, 1), wheel(-4.8, 5.4, 3.1), wheel(1.6, 6.4, 2), wheel(6.4, 6.4, 2)),
  boat: cut(rod('M0 3v-12.4', brown, 0.6), shape('M1-8.4q6 4 6.6 10h-6.6z', cream, line('M0-3.4h8M0 0h9', red, 1.3)), shape('M-1-6v7.6h-6z', yellow), shape('M-9 3h18q-1.4 5.4-5 5.4h-8q-3.6 0-5-5.4z', blue, flat(dots(0.85, -3.4, 5.5, 0, 5.5, 3.4, 5.5), white))),
  plane: cut(shape('M-2-1l-1.6-6h2.4l4.6 6z', red), shape('M-9.6-5h2l3 3h10c6 .4 6 5.6 0 5.6h-8q-6 0-7-8.6z', '#eaf6fd', flat(dots(0.75, -2.6, 0, -0.2, 0, 2.2, 0), blue) + flat('M5.4-2h5v2.4h-4q-1 0-1-2.4z', blue) + flat('M-10-6h3l2 4-4 1z', red)), shape('M-1.6 1.8h5l-5 6.4h-2.6z', red)),
  ball: cut(shape(oval(0, 0, 8.8), white, flat('M-2-3q-5-3-9 1l3-8 6-1q-1 4 0 8z', red) + flat('M-2-3q5-4 11-2l1 8q-6-6-12-6z', blue) + flat('M-2-3q5 4 6 12l-8 1q-1-7 2-13z', yellow) + flat('M-2-3q-5 3-6 8l-3-5q4-3 9-3z', green)), shape(oval(-2, -3, 1.5), white)),
  robot: cut(rod('M0-6v-2.4', steel, 0.6), shape(oval(0, -8.8, 1.3), red), shape(box(-9.4, -1.4, 18.8, 4.4), orange), shape(box(-7.4, -6, 14.8, 13.6, 2.6), '#b9d0e4'), shape(dots(2.2, -3.2, -1.4, 3.2, -1.4), yellow), flat(dots(1, -3.2, -1.4, 3.2, -1.4), ink), shape(box(-4, 2.8, 8, 2.6, 1.2), white, line('M-1.4 2v4M1.4 2v4', teal, 0.5))),
  snowman: cut(rod('M-4 3l-4.6-3M4 3l4.6-3', brown, 0.5), shape(oval(0, 4.8, 5.4, 5), '#f2f9fe'), shape(oval(0, -2.8, 4.1, 3.9), '#f2f9fe'), rod('M-3.2.6q3.2 1.6 6.4 0M2.2 1.2l.6 2.8', red, 1.2), shape('M-2.6-10h5.2v3h1.6v1.2h-8.4v-1.2h1.6z', black), flat(dots(0.55, -1.5, -3.8, 1.5, -3.8, 0, 4.4, 0, 6.8), ink), flat('M-.4-3.2l3.2 1-3.2.6z', orange)),
};
