import { PALETTE } from '@splodge/view';
import {
  box,
  cheeks,
  cut,
  eye,
  eyes,
  face,
  flat,
  gleam,
  line,
  muzzle,
  oval,
  pair,
  rod,
  shape,
} from './cut';

const { red, orange, yellow, green, teal, blue, purple, pink, brown, cream, ink } = PALETTE;
const [white, black, blush, lime] = ['#ffffff', '#4a4258', '#ffb3c4', '#7ccf5a'];

const MANE = `M0-8.6${Array.from({ length: 11 }, (_, n) => {
  const angle = (2 * Math.PI * (n + 1)) / 11;
  return `A2.7 2.7 0 0 1 ${(8.6 * Math.sin(angle)).toFixed(2)} ${(-8.6 * Math.cos(angle)).toFixed(2)}`;
}).join('')}z`;

// biome-ignore format: a row for each picture
export const ANIMALS = {
  dog: cut(shape(oval(0, 0.5, 7.4, 8), '#e8b878', flat(oval(3.2, -1.4, 2.5, 2.8), '#c48a4c') + flat(oval(0, 4.4, 4.4, 3.7), cream)), shape('M-4-7c-5-1-7 6-6 9.5 1.5 2.5 4 0 4.5-3.5zM4-7c5-1 7 6 6 9.5-1.5 2.5-4 0-4.5-3.5z', brown), eyes(2.9, -1.2), flat(box(-1.1, 4.4, 2.2, 3, 1.1), '#f0708c'), muzzle(2.6)),
  rabbit: cut(shape(pair(3, -5, 2.2, 5.2), '#eee8f0', flat(pair(3, -5, 1, 3.7), blush)), shape(oval(0, 3.6, 7, 6), '#eee8f0'), eyes(2.9, 2.6), cheeks(4.6, 5), muzzle(4.6, '#e8638c')),
  bear: cut(shape(pair(6.2, -5.6, 3.1), '#b57a45', flat(pair(6.2, -5.6, 1.6), '#e8b878')), shape(oval(0, 1, 8.5, 7.8), '#b57a45', flat(oval(0, 3.9, 3.8, 3.2), '#f3d6a4')), eyes(3.5, -0.4), cheeks(5.8, 2.6), muzzle(2.7)),
  panda: cut(shape(pair(6.4, -5.6, 3), black), shape(oval(0, 1, 8.8, 7.8), white), flat(pair(3.7, 0.3, 2.2, 2.6), black), flat(pair(3.4, 0, 1.1), white), eyes(3.3, 0.1, 0.65), cheeks(5.6, 4.2), muzzle(3.6)),
  pig: cut(shape('M-8-2q-2-4-.6-6.4 3.6-.4 6 2.4zM8-2q2-4 .6-6.4-3.6-.4-6 2.4z', pink), shape(oval(0, 1, 8.6, 7.6), '#f9b0c6'), shape(oval(0, 2.4, 3.3, 2.4), pink), flat(pair(1.2, 2.4, 0.55, 0.85), '#93405f'), eyes(4, -1.2), line('M-1.8 5.9q1.8 1.3 3.6 0', ink, 0.55)),
  lion: cut(shape(MANE, '#d9742a'), shape(pair(4.5, -4.3, 1.8), yellow), shape(oval(0, 0.5, 6.2, 5.9), yellow, flat(oval(0, 3.3, 3.2, 2.5), cream)), eyes(2.6, -0.7, 0.85), muzzle(1.9, brown)),
  frog: cut(shape('M-7.8-2a3.6 3.6 0 1 1 6.4-2h2.8a3.6 3.6 0 1 1 6.4 2c4.5 5-.3 9.6-7.8 9.6s-12.3-4.6-7.8-9.6z', lime), flat(pair(4.9, -4.2, 2.2), white), eyes(4.7, -4.1, 1.15), cheeks(6.4, 2), line('M-4.4 1.8q4.4 4.4 8.8 0')),
  chick: cut(rod('M-2.4 7v2.4h-1.4M2.4 7v2.4h1.4', orange, 0.8), rod('M0-7q-.4-2-1.8-2.4M0-7q.6-2.2 2-2.2', yellow, 0.9), shape('M-6-1q-4 0-3.6 3.4 2 1.8 4.6 1zM6-1q4 0 3.6 3.4-2 1.8-4.6 1z', yellow), shape(oval(0, 0.3, 7.2, 7.4), '#ffe05a'), eyes(2.8, -1.6), cheeks(4.4, 0.8), shape('M-1.6 0l1.6-1 1.6 1-1.6 1.9z', orange)),
  owl: cut(shape('M-7-9l3.6 2q3.4-1 6.8 0l3.6-2c2 9 2 18-7 18s-9-9-7-18z', purple, flat(oval(0, 6, 4.6, 4.6), '#dcc8f2') + line('M-2.6 4q1 1.4 2 0M.6 4q1 1.4 2 0M-1 6.2q1 1.4 2 0', purple, 0.5)), shape(pair(3.2, -2.4, 3), white), eyes(3, -2.3, 1.4), shape('M-1.2 0h2.4l-1.2 2.4z', yellow), shape(pair(2.6, 9, 1.6, 0.9), orange)),
  penguin: cut(shape('M-5-2q-5 3-4 7l4-2zM5-2q5 3 4 7l-4-2z', black), shape('M0-9.6c8 0 9.6 18.2 0 18.2s-8-18.2 0-18.2z', black, flat(pair(1.9, -4, 2.3, 2.7) + oval(0, 2.6, 4.6, 5.6), white)), eyes(1.9, -4.2, 0.75), shape('M-1.5-2.6h3l-1.5 2z', orange), shape(pair(2.8, 8.6, 2.2, 1.1), orange)),
  fish: cut(shape('M4 0l5.6-5q-1.6 5 0 10zM-4-5q3-4.6 6.4-2.6l-.4 4zM-2 5q1.6 3.4 4 2.4l-.4-4z', red), shape(oval(-2, 0, 7.8, 5.8), orange, line('M-1.8-6q2 6 0 12M2.4-5q1.4 5 0 10', cream, 1.5)), eye(-5.6, -1.4, 1.1), line('M-8 2q1.4 1.2 2.8.2', ink, 0.55)),
  whale: cut(rod('M-3-4v-2.4q-.6-2.8-3-1.6M-3-6.4q.6-2.8 3-1.6', '#8fd4f7', 1), shape('M-10 2.6c0-8.6 12-8.4 14-1.6 1.8 1 2.6-.4 2.4-2q-2.6-1.4-2.2-3.8 2.4 0 3.2 1.4 1-1.4 3-1.2.2 2.6-1.8 3.6c.6 6-3.6 9.4-10.6 9.4-5 0-8-2-8-5.8z', blue, flat(oval(-4, 9, 8, 4), '#cfe9fb')), eye(-4.2, 1.2), line('M-9 3.4q2 1.6 3.8.4', ink, 0.55), gleam('M-7.6-.4q1-1.6 2.8-2')),
  octopus: cut(rod('M-4 1q-2 5-5 2.4M-2 2q-.4 7.6-4 6M2 2q.4 7.6 4 6M4 1q2 5 5 2.4M0 2v6.6', '#b07ce0', 2), shape(oval(0, -2.8, 6.8, 6.4), '#b07ce0'), face(0, -1.6, 0.85), gleam('M-4.6-5.2q1-1.8 2.8-2.2')),
  butterfly: cut(shape('M0 1c-9-2-10 8-5 7.6q4-.6 5-6.6 1 6 5 6.6c5 .4 4-9.6-5-7.6z', pink, flat(pair(4.4, 5, 1.4), yellow)), shape('M0 0c-4-11-11-8.6-9.6-3.4q1.6 5 9.6 4.4 8 .6 9.6-4.4c1.4-5.2-5.6-7.6-9.6 3.4z', '#5cb8f0', flat(pair(6, -3.6, 1.9), white) + flat(pair(6, -3.6, 1), orange)), rod('M0-4q-.6-3.6-2.2-4.6M0-4q.6-3.6 2.2-4.6', ink, 0.1), rod('M0-2v7.6', purple, 1.6), shape(oval(0, -3.4, 1.7), purple)),
  ladybird: cut(rod('M-6-1l-3-1.4M-7 3h-2.6M-5 6.6l-2.4 2M6-1l3-1.4M7 3h2.6M5 6.6l2.4 2M-1.4-7l-1.4-2.6M1.4-7l1.4-2.6', ink, 0.2), shape(oval(0, -4.8, 4.2, 3.4), black), shape(oval(0, 2.4, 7.2, 7), red, line('M0-5v15', ink, 0.6) + flat(pair(3.2, -0.4, 1.4) + pair(4.6, 3.6, 1.2) + pair(2.2, 6.2, 1.1), ink)), flat(pair(1.7, -6.2, 1.1), white), eyes(1.6, -6.2, 0.55)),
  bee: cut(shape(oval(-1, -5.4, 2.7, 3.8), '#d9f0fb'), shape(oval(3.2, -4.8, 2.5, 3.4), '#d9f0fb'), shape('M7 .8l3 1.4-3 1.4z', black), rod('M-6-2q-.4-2.6-2.2-3.4', ink, 0.1), shape(oval(-0.6, 2.2, 8.4, 5.8), yellow, line('M-.8-4q1.6 6 0 12M3.8-4q1.6 6 0 12', black, 2.2)), eye(-5.4, 1), line('M-7 4q1.6 1.4 3 0', ink, 0.55)),
  snail: cut(rod('M-7.6-1l-1.2-4M-6-1l1-4', lime, 0.7), shape('M-9.4 1a2.7 2.7 0 0 1 5.4 0v3h10q3 1 4 4h-15q-4.4 0-4.4-7z', lime), shape(oval(2.4, -0.6, 6.4), pink, line('M2.4-.6c1.6-.8 2 2.2-.4 2.2-3.2 0-3-5.4.6-5.4 5 0 5 8.4-1 8.8', '#b8467c', 0.8)), eye(-7.7, 0.9, 0.55), eye(-5.7, 0.9, 0.55), line('M-7.6 2.6q1 1 2 0', ink, 0.45)),
  dinosaur: cut(shape('M-2.6-2l1.4-3 2 2.2 2.4-2 .8 2.8 3-.8-.6 3.4z', orange), shape('M-9.8-6.4c0-4 7.2-4.4 7.2.4v3.6c4-2 8 0 9 3q2 1 3.6-1.2.4 5-4.4 5.8v3.4h-3v-2.4h-3.6v2.4h-3v-3.4q-2.4-2.6-2.2-9.2-3.6.2-3.6-2.4z', teal, flat(oval(1, 0.8, 1) + oval(3.6, 2.4, 0.8) + oval(-1, 3, 0.7), '#a5e6dc')), eye(-5.6, -6.8, 0.75), line('M-8.8-5.4q1.2.9 2.4.3', ink, 0.45)),
  unicorn: cut(shape('M0-6c7-2 10.6 6 8.6 14.6h-5z', pink, line('M2-4.6c4 1 5.6 7 4.6 13', '#b07ce0', 1.6)), shape('M-4.4-4l-2-6 5 4.8z', yellow), shape('M-.4-5l2.2-3.4 1 4.6z', white), shape('M-3.6-4.6c5-2.4 9.6 1 9 13.6h-7.6q.6-2.6-.2-4.6c-8 3.6-9.6-2-5.6-4.6z', white, flat(oval(-8, 2.6, 2.6, 3), '#ffd3de')), eye(-2, -1.2), flat(oval(-0.6, 1.4, 1.2, 0.9), blush), flat(oval(-7.4, 1.6, 0.4), ink), shape('M-3-5q3.4-2.4 5.4 1.4-3.4.8-5.4-1.4z', '#5cb8f0')),
  turtle: cut(shape(box(-4.4, 2, 3, 5, 1.4) + box(3.4, 2, 3, 5, 1.4), lime), shape('M7 1l3 2-3 1z', lime), shape(oval(-6.8, -0.4, 3.2, 3), lime), shape('M-5 3.6c-1-13.6 14.4-13.6 13.4 0z', green, line('M-1-2l2.7-1.6 2.7 1.6v3l-2.7 1.4-2.7-1.4zM1.7-3.6v-3M-1-2l-3-1M4.4-2l3-1M-1 1l-3 2M4.4 1l3 2', '#c6eea0', 0.6)), eye(-7.4, -1.2, 0.65), line('M-8.8.6q1.2 1 2.4.2', ink, 0.45)),
};
