import { vesselArt } from '@splodge/plugin-paper/view';
import { type Art, artFor, fitted, PALETTE, pouringArt, type ShelfItem } from '@splodge/view';
import { brushArt, crayonArt, ERASER_ART, leaning, SPONGE_ART, sprayArt, withMist } from './art';
import { bucketArt, chalkArt, feltPenArt, pencilArt, posterBrushArt } from './mark-art';
import { STAMPS, stampArt } from './stamps';
import { FLOUR, HONEY, OIL, WATER } from './stuffs';

const TOMATO =
  '<ellipse cy="1.2" rx="6.8" ry="6" fill="#e8433f"/><path d="M0-3.5l-4.5-1 3-1.2.5-2.3 1.8 1.8 3.7-.3-2 2.3 1 2.5-3-1.2-3 1.7z" fill="#3d9a45"/><path d="M-4.5 1q0 2 1.3 3" fill="none" stroke="#fff" stroke-width="1" opacity=".7"/>';

/** A vessel's label is the picture that was on the shelf. */
const label = (stuff: Art): string => fitted(stuff, 0, 0, 15);

function always(picture: Art): () => Art {
  return () => picture;
}

export const tubeArt: (colour: string) => Art = artFor((colour: string) =>
  vesselArt('tube', { colour, trim: colour }),
);
export const JUG: Art = vesselArt('jug', {
  colour: '#6cc3f2',
  trim: PALETTE.teal,
  emblem: label(WATER),
});
export const SHAKER: Art = vesselArt('shaker', {
  colour: '#fffdf8',
  trim: '#7fb0e8',
  emblem: label(FLOUR),
});
const KETCHUP = vesselArt('squeezer', { colour: '#dc2f28', trim: PALETTE.cream, emblem: TOMATO });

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
  { ...paints, order: 42, id: 'water', sets: ['little'], label: 'Water', tool: 'pour', with: 'water', icon: always(WATER), vessel: JUG },
  { ...kitchen, shelf: 'treats', order: 20, id: 'honey', label: 'Honey', tool: 'pour', with: 'honey', icon: always(HONEY), vessel: vesselArt('jar', { colour: '#f7ab22', trim: PALETTE.brown, emblem: label(HONEY) }) },
  { ...kitchen, order: 72, id: 'ketchup', label: 'Ketchup', tool: 'squeeze', with: 'ketchup', icon: always(pouringArt(KETCHUP, '#dc2f28')), vessel: KETCHUP },
  { ...kitchen, order: 60, id: 'oil', label: 'Oil', tool: 'pour', with: 'oil', icon: always(OIL), vessel: vesselArt('bottle', { colour: '#e5cf3c', trim: PALETTE.green, emblem: label(OIL) }) },
  { ...kitchen, order: 10, id: 'flour', label: 'Flour', tool: 'sift', with: 'flour', icon: always(FLOUR), vessel: SHAKER },
];
