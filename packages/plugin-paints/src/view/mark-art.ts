import { type Art, art, artFor, blend, PALETTE, tones } from '@splodge/view';
import { line, part } from './art';

// Each tool stands on its tip at (0, 0).

const STEEL = tones(PALETTE.steel);
const WOOD = tones('#f3d3a0');
const BARREL = tones('#fbf8f2');

export const feltPenArt: (colour: string) => Art = artFor((colour: string) => {
  const ink = tones(colour);
  return art(
    [-11, -72, 24, 74],
    part('M-2.8-9l1 7.5q1.8 2.6 3.6 0l1-7.5z', ink) +
      part('M-4-9l-3-10h14l-3 10z', ink, 'M1.5-9l1.5-10h4l-3 10z') +
      part('M-7.5-19v-31h15v31z', BARREL, 'M3.5-19v-31h4v31z') +
      line('M-1-24q-4-4 0-7t0-7 0-7', ink.shade, 3) +
      part('M-8.5-49v-17q0-4 4-4h9q4 0 4 4v17z', ink, 'M4-49v-21h.5q4 0 4 4v17z') +
      part('M8.5-66h2.8v19q-1.4 2-2.8 0z', ink) +
      line('M-4.8-54v-10', '#fff', 1.8, 0.7),
  );
});

export const pencilArt: (colour: string) => Art = artFor((colour: string) => {
  const lead = tones(colour);
  return art(
    [-9, -78, 18, 80],
    part('M0 0l-6.5-21h13z', WOOD, 'M0 0l2.5-21h4z') +
      part('M0 0l-2.5-8h5z', lead) +
      part(
        'M-6.5-21v-52q0-3 3-3h7q3 0 3 3v52q-2.2 3-4.3 0-2.2 3-4.4 0-2.1 3-4.3 0z',
        lead,
        'M2.2-21v-55h1.3q3 0 3 3v52q-2.2 3-4.3 0z',
      ) +
      line('M-2.2-22v-53', lead.light, 1.2) +
      part('M-6.5-65v-4h13v4z', tones(PALETTE.yellow)),
  );
});

export const chalkArt: (colour: string) => Art = artFor((colour: string) => {
  const stick = tones(blend(colour, '#ffffff', 0.3));
  const dust = [
    [-12, -3, 1.5],
    [11, -1, 1.8],
    [-9, 1, 1],
    [13, -8, 1.1],
    [-13, -10, 0.9],
  ]
    .map(([x, y, r]) => `<circle cx="${x}" cy="${y}" r="${r}"/>`)
    .join('');
  return art(
    [-15, -56, 30, 59],
    `<g fill="${stick.base}" stroke="${stick.outline}" stroke-width=".5">${dust}</g>` +
      part(
        'M-7.5-2l-1.5-48q9-7 18 0l-1.5 43q-7 9-15 5z',
        stick,
        'M3.5-3l1-49.5q2.5.8 4.5 2.5l-1.5 43z',
      ) +
      `<ellipse cy="-50" rx="8" ry="2.8" fill="${stick.light}"/>` +
      line('M-4.5-40v.1M-2-31v.1M-5-22v.1M-1.5-14v.1M0-38v.1M-4-8v.1', '#fff', 1.6, 0.8),
  );
});

export const posterBrushArt: (colour: string) => Art = artFor((colour: string) => {
  const paint = tones(colour);
  const handle = tones(PALETTE.red);
  return art(
    [-15, -70, 30, 73],
    part(
      'M-9-33q0-6 5-9-3-14-2-21 6-10 12 0 1 7-2 21 5 3 5 9z',
      handle,
      'M3-33q1-6-1-9 3-14 1-24.5l3 3.5q1 7-2 21 5 3 5 9z',
    ) +
      `<circle cy="-61" r="1.8" fill="${PALETTE.cream}"/>` +
      part('M-10-24l-2.5 14h25l-2.5-14z', WOOD) +
      line('M-5.5-23l-1 9M0-23v9M5.5-23l1 9', WOOD.outline, 0.8) +
      part(
        'M-12-15q3 3 6 0 3 4 6 0t6 0q3 3 6 0l1.5 12q-.5 4-5 4h-17q-4.5 0-5-4z',
        paint,
        'M6-15q3 3 6 0l1.5 12q-.5 4-5 4h-4q3-5 1.5-16z',
      ) +
      line('M-7-9l-.5 6M-1.5-9v6', paint.light, 1.3) +
      part('M-10.5-23v-11h21v11z', STEEL, 'M5-23v-11h5.5v11z') +
      line('M-7-26v-5', '#fff', 1.6, 0.8),
  );
});

/** Its lip is at (0, 0), tipped to the left, with paint running over it. */
export const bucketArt: (colour: string) => Art = artFor((colour: string) => {
  const paint = tones(colour);
  return art(
    [-9, -36, 58, 58],
    `<g transform="translate(13 -14) rotate(-48)">` +
      line('M-17 0q17-27 34 0', STEEL.outline, 2) +
      part('M-18 0l4 29q14 7 28 0l4-29z', STEEL, 'M9 3l-2 28.5q4-.7 7-2.5l4-29z') +
      part('M-16.6 11q16.6 8 33.2 0l-1.4 10q-15.2 7.5-30.4 0z', paint) +
      `<ellipse rx="18" ry="7" fill="${STEEL.shade}" stroke="${STEEL.outline}" stroke-width="1.4"/><ellipse cx="-2" rx="14.5" ry="5" fill="${paint.base}"/></g>` +
      part('M7-13q-11 7-10.5 22-4.5 3-3.5 6.5 3 4.5 10 4t10-4.5q-1-4-7.5-5.5-2-9 5.5-16z', paint) +
      line('M1-3q-1.5 4-1.2 9', '#fff', 1.6, 0.7),
  );
});
