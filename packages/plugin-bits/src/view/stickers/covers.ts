// The picture on the front of each sheet, which is needed before the rest are downloaded.
import { PALETTE } from '@splodge/view';
import { box, cut, eyes, flat, gleam, line, muzzle, oval, rod, shape } from './cut';

const { red, orange, yellow, blue, pink, cream, ink } = PALETTE;
const blush = '#ffb3c4';
const sky = '#bfe6fb';

// biome-ignore format: a row for each picture
export const COVERS = {
  cat: cut(shape('M-8-1l.4-8 6 4zM8-1l-.4-8-6 4z', orange, flat('M-6.6-3l.1-4 3 2.2zM6.6-3l-.1-4-3 2.2z', blush)), shape(oval(0, 1.5, 9, 7.3), orange, line('M0-6v3M-2.4-5.6l.4 2M2.4-5.6l-.4 2', '#c9621b', 0.9) + flat(oval(0, 5, 4.2, 3.4), cream)), eyes(3.7, 0.6, 1.1), muzzle(3, '#e8638c'), line('M-5 3.2l-3.2-.6M-5 4.4l-2.6.8M5 3.2l3.2-.6M5 4.4l2.6.8', ink, 0.4)),
  cake: cut(rod('M-4-1v-4M0-1v-4.6M4-1v-4', '#5cb8f0', 1), shape('M-4-9c2.4 3-2.4 3 0 0zM0-9.6c2.4 3-2.4 3 0 0zM4-9c2.4 3-2.4 3 0 0z', yellow), rod('M-4-7.4v.2M0-8v.2M4-7.4v.2', yellow, 1.3), shape(box(-7.6, -1.6, 15.2, 9.4, 1.8), '#e8b878', line('M-8 5h16', red, 1) + flat('M-8-2h16v3.4q-2 3-4 0-2 3-4 0-2 3-4 0-2 3-4 0z', pink)), rod('M-8.6 8.2h17.2', sky, 1.1)),
  rocket: cut(shape('M-2.2 5h4.4q.4 3-2.2 5.2-2.6-2.2-2.2-5.2z', orange, flat(oval(0, 6, 1, 2.2), yellow)), shape('M-3.6 0q-4 2-3.6 7.4l4.4-2.4zM3.6 0q4 2 3.6 7.4l-4.4-2.4z', red), shape('M0-10q7 6.4 3 15.4h-6q-4-9 3-15.4z', '#eaf6fd', flat(oval(0, -10, 6, 4.4), red)), shape(oval(0, -1.6, 2.1), blue), gleam('M-.9-1.9l.5-.6')),
};
