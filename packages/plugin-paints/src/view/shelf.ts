import { vesselArt } from '@splodge/plugin-paper/view';
import { type Art, artFor, PALETTE, type ShelfItem } from '@splodge/view';
import { brushArt, crayonArt, ERASER_ART, leaning, SPONGE_ART, sprayArt, withMist } from './art';
import { bucketArt, chalkArt, feltPenArt, pencilArt, posterBrushArt } from './mark-art';
import { STAMPS, stampArt } from './stamps';

const EMBLEMS = {
  drop: '<path d="M0-7.5c3 4.5 5.5 6.5 5.5 9.5a5.5 5 0 0 1-11 0c0-3 2.5-5 5.5-9.5z" fill="#3b9be0"/><path d="M-3 1.5q0 2.5 2 3" fill="none" stroke="#fff" stroke-width="1.2"/>',
  bee: '<g stroke="#4a3320" stroke-width=".8"><ellipse cx="-1.8" cy="-4" rx="2.2" ry="3.4" fill="#d9f0fb" transform="rotate(-20 -1.8 -4)"/><ellipse cx="2" cy="-4" rx="2.2" ry="3.4" fill="#d9f0fb" transform="rotate(20 2 -4)"/><ellipse cy="2" rx="6.5" ry="4.3" fill="#fcd03b"/><path d="M-.3-2v8M3-1.4v6.8" stroke-width="1.7"/><path d="M-3.6 1h0" stroke-width="1.5"/></g>',
  tomato:
    '<ellipse cy="1.2" rx="6.8" ry="6" fill="#e8433f"/><path d="M0-3.5l-4.5-1 3-1.2.5-2.3 1.8 1.8 3.7-.3-2 2.3 1 2.5-3-1.2-3 1.7z" fill="#3d9a45"/><path d="M-4.5 1q0 2 1.3 3" fill="none" stroke="#fff" stroke-width="1" opacity=".7"/>',
  olive:
    '<path d="M-1-3q3-6 8-3-2 5-8 3z" fill="#3d8a45"/><ellipse cx="-.8" cy="2" rx="4.2" ry="5.6" fill="#8fa832" transform="rotate(25)"/><path d="M-4 1.5q.3-2 1.6-3" fill="none" stroke="#fff" stroke-width="1" opacity=".7"/>',
  wheat:
    '<path d="M0 8.5v-12" stroke="#b9842c" stroke-width="1"/><path d="M0-3.5q-3-2.5 0-5.5 3 3 0 5.5zM0-.5q-4.5 0-4.5-4.5 4.5.5 4.5 4.5zM0-.5q4.5 0 4.5-4.5-4.5.5-4.5 4.5zM0 3q-5 0-5-4.5 5 .5 5 4.5zM0 3q5 0 5-4.5-5 .5-5 4.5zM0 6.5q-4.5 0-4.5-4 4.5.3 4.5 4zM0 6.5q4.5 0 4.5-4-4.5.3-4.5 4z" fill="#e8b04a" stroke="#b9842c" stroke-width=".5"/>',
};

function always(picture: Art): () => Art {
  return () => picture;
}

export const tubeArt: (colour: string) => Art = artFor((colour: string) =>
  vesselArt('tube', { colour, trim: colour }),
);
export const JUG: Art = vesselArt('jug', {
  colour: '#6cc3f2',
  trim: PALETTE.teal,
  emblem: EMBLEMS.drop,
});
export const SHAKER: Art = vesselArt('shaker', {
  colour: '#fffdf8',
  trim: '#7fb0e8',
  emblem: EMBLEMS.wheat,
});

const paints = { shelf: 'paints', sized: true } as const;
const kitchen = { shelf: 'kitchen', sized: true } as const;

// biome-ignore format: a table
export const SHELF: readonly ShelfItem[] = [
  { ...paints, order: 10, id: 'brush', handy: 1, sets: ['little'], label: 'Brush', tool: 'brush', coloured: true, clear: true, icon: artFor((colour: string) => leaning(brushArt(colour))) },
  { ...paints, order: 12, id: 'felt-pen', handy: 2, label: 'Felt pen', tool: 'felt-pen', coloured: true, clear: true, icon: artFor((colour: string) => leaning(feltPenArt(colour))) },
  { ...paints, order: 14, id: 'poster-brush', handy: 5, label: 'Poster paint', tool: 'poster-brush', coloured: true, icon: artFor((colour: string) => leaning(posterBrushArt(colour))) },
  { ...paints, order: 16, id: 'bucket', handy: 3, sets: ['little'], label: 'Bucket', tool: 'bucket', coloured: true, sized: false, icon: bucketArt },
  { ...paints, order: 20, id: 'paint', handy: 6, sets: ['little'], label: 'Tube of paint', tool: 'squeeze', with: 'paint', coloured: true, icon: tubeArt },
  { ...paints, order: 30, id: 'crayon', handy: 4, sets: ['little'], label: 'Crayon', tool: 'crayon', coloured: true, icon: artFor((colour: string) => leaning(crayonArt(colour))) },
  { ...paints, order: 32, id: 'pencil', handy: 8, label: 'Pencil', tool: 'pencil', coloured: true, icon: artFor((colour: string) => leaning(pencilArt(colour))) },
  { ...paints, order: 34, id: 'chalk', label: 'Chalk', tool: 'chalk', coloured: true, icon: artFor((colour: string) => leaning(chalkArt(colour))) },
  { ...paints, shelf: 'crafts', order: 20, id: 'stamp', sets: ['little'], label: 'Stamps', tool: 'stamp', with: 'star', coloured: true, tray: STAMPS, icon: (colour) => stampArt('star', colour) },
  { ...paints, order: 40, id: 'spray', label: 'Spray can', tool: 'spray', coloured: true, icon: artFor((colour: string) => withMist(sprayArt(colour), colour)) },
  { ...paints, order: 50, id: 'sponge', handy: 7, label: 'Sponge', tool: 'sponge', icon: always(SPONGE_ART) },
  { ...paints, shelf: 'always', order: 60, id: 'eraser', label: 'Eraser', tool: 'eraser', onEraserEnd: true, icon: always(leaning(ERASER_ART)) },
  { ...paints, order: 42, id: 'water', sets: ['little'], label: 'Water', tool: 'pour', with: 'water', icon: always(JUG) },
  { ...kitchen, shelf: 'treats', order: 20, id: 'honey', label: 'Honey', tool: 'pour', with: 'honey', icon: always(vesselArt('jar', { colour: '#f7ab22', trim: PALETTE.brown, emblem: EMBLEMS.bee })) },
  { ...kitchen, order: 72, id: 'ketchup', label: 'Ketchup', tool: 'squeeze', with: 'ketchup', icon: always(vesselArt('squeezer', { colour: '#dc2f28', trim: PALETTE.cream, emblem: EMBLEMS.tomato })) },
  { ...kitchen, order: 60, id: 'oil', label: 'Oil', tool: 'pour', with: 'oil', icon: always(vesselArt('bottle', { colour: '#e5cf3c', trim: PALETTE.green, emblem: EMBLEMS.olive })) },
  { ...kitchen, order: 10, id: 'flour', label: 'Flour', tool: 'sift', with: 'flour', icon: always(SHAKER) },
];
