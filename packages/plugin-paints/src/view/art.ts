import { type Art, art, artFor, PALETTE, type Tones, tones } from '@splodge/view';

// Each tool stands on its tip at (0, 0).

const STEEL = tones(PALETTE.steel);
const WOOD = tones(PALETTE.wood);
const CREAM = tones(PALETTE.cream);

export function part(path: string, { base, shade, outline }: Tones, shadedSide = ''): string {
  const shading = shadedSide && `<path d="${shadedSide}" fill="${shade}"/>`;
  return `<path d="${path}" fill="${base}"/>${shading}<path d="${path}" fill="none" stroke="${outline}" stroke-width="1.4"/>`;
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}

export const brushArt: (colour: string) => Art = artFor((colour: string) => {
  const paint = tones(colour);
  return art(
    [-10, -76, 20, 78],
    part(
      'M-4.6-33c-2-12 0-27 1.6-38q3-6 6 0c1.6 11 3.6 26 1.6 38z',
      WOOD,
      'M1.5-33q2-18 0-40.5l1.5 2.5c1.6 11 3.6 26 1.6 38z',
    ) +
      line('M-2.3-40q-.8-11 .8-24', WOOD.light, 1.6) +
      part('M0 0c-3-6-8-8-8-15 0-4 2-7 3.5-9h9c1.5 2 3.5 5 3.5 9 0 7-6 9-8 15z', tones('#f0d7a8')) +
      part(
        'M0 0c-3-6-8-8-8-15l.6-3q2.4 3 4.4-.5 2.5 4 5 0 2.5 3 5.4.5l.6 3c0 7-6 9-8 15z',
        paint,
        'M0 0c1-7 5-9 4.5-17l2.9-1 .6 3c0 7-6 9-8 15z',
      ) +
      line('M-4.8-14q.3 3 2.2 5', '#fff', 1.7, 0.75) +
      part('M-5-23l.2-11h9.6l.2 11z', STEEL, 'M2-23v-11h2.8l.2 11z') +
      line('M-4.8-30.5h9.6', STEEL.outline, 0.9) +
      line('M-2.4-28v3', '#fff', 1.4, 0.8),
  );
});

export const crayonArt: (colour: string) => Art = artFor((colour: string) => {
  const wax = tones(colour);
  const wrapper = tones(wax.light);
  return art(
    [-10, -64, 20, 66],
    part(
      'M-1.6-1l-4.4-12h-1.5v-46q0-3 3-3h9q3 0 3 3v46h-1.5l-4.4 12q-1.6 2-3.2 0z',
      wax,
      'M1.6-1l4.4-12h1.5v-46q0-3-3-3h-1.5v49z',
    ) +
      part('M-8-18v-37h16v37z', wrapper, 'M3.5-18v-37h4.5v37z') +
      line(
        'M-7.5-22.5l2.5-2.5 2.5 2.5 2.5-2.5 2.5 2.5 2.5-2.5 2.5 2.5M-7.5-48l2.5-2.5 2.5 2.5 2.5-2.5 2.5 2.5 2.5-2.5 2.5 2.5',
        wax.outline,
        1.3,
      ) +
      `<ellipse cy="-36.5" rx="4" ry="7.5" fill="${wax.base}"/>` +
      line('M-3-11l1.4 4.5', '#fff', 1.4, 0.6),
  );
});

/** Its nozzle is at (0, 0), and the can hangs below it. */
export const sprayArt: (colour: string) => Art = artFor((colour: string) => {
  const can = tones(colour);
  return art(
    [-6, -6, 30, 62],
    part('M3-3h9q2 0 2 2v6h-11z', CREAM) +
      line('M1 0h3', PALETTE.ink, 2.4) +
      part('M-3 15q1-11 12-11t12 11z', STEEL, 'M13 4.5q7.5 2 8 10.5h-6q1-6-2-10.5z') +
      part('M-3.5 15h25v35q0 4-4 4h-17q-4 0-4-4z', can, 'M15.5 15h6v35q0 4-4 4h-4q2-1 2-5z') +
      `<path d="M9 25l2.5 5 5-2-1.5 5 4 3-5 1.5 1 5.5-5-2.5-3.5 4.5-1.5-5.5-5.5 0 3.5-4.5-3-4.5 5.5.5z" fill="${CREAM.base}"/><circle cx="8.8" cy="35" r="3" fill="${can.base}"/>` +
      line('M0 19v6', '#fff', 2, 0.7),
  );
});

export function withMist(can: Art, colour: string): Art {
  const { base, outline } = tones(colour);
  const dots = [
    [-6, 0, 1.5],
    [-11, -4, 2],
    [-12, 3.5, 1.7],
    [-18, -8, 2.4],
    [-18, 0, 2.2],
    [-19, 8, 2.5],
    [-25, -3, 2],
    [-25, 5, 1.6],
  ]
    .map(([x, y, r]) => `<circle cx="${x}" cy="${y}" r="${r}"/>`)
    .join('');
  return art(
    [-32, -12, 62, 68],
    `${can.body}<g fill="${base}" stroke="${outline}" stroke-width=".6">${dots}</g>`,
  );
}

const SPONGE = tones(PALETTE.yellow);
const PORES = [
  [-13, -4, 2.6],
  [-5, 3, 1.8],
  [2, -6, 2.2],
  [11, -1, 2.8],
  [-15, 5, 1.5],
  [5, 5, 1.4],
  [16, -8, 1.5],
  [-6, -9, 1.4],
]
  .map(([x, y, r]) => `<ellipse cx="${x}" cy="${y}" rx="${r}" ry="${0.8 * r}" fill="#dc9f24"/>`)
  .join('');

/** Its middle is at (0, 0). */
export const SPONGE_ART: Art = art(
  [-27, -22, 54, 44],
  part('M-24 2v8q0 9 9 9 15-2 30 0 9 0 9-9v-8z', tones('#f0b02c')) +
    part('M-15-17q15 2 30 0 9 0 9 9-1 6 0 11 0 9-9 9-15-2-30 0-9 0-9-9 1-5 0-11 0-9 9-9z', SPONGE) +
    PORES +
    line('M-20-8q0-5 6-5', '#fff', 2, 0.7) +
    `<g fill="#eaf8ff" stroke="#7fb8d8" stroke-width="1"><circle cx="18" cy="-16" r="4.5"/><circle cx="10.5" cy="-18" r="2.8"/><circle cx="23" cy="-9.5" r="2.5"/></g>`,
);

export const ERASER_ART: Art = art(
  [-15, -46, 30, 48],
  part(
    'M-12-40q0-4 4-4h16q4 0 4 4v33q0 7-7 7h-10q-7 0-7-7z',
    tones(PALETTE.pink),
    'M6-44h2q4 0 4 4v33q0 7-7 7h-4q5-2 5-8z',
  ) +
    part(
      'M-13-19v-22q0-3.5 3.5-3.5h19q3.5 0 3.5 3.5v22z',
      tones(PALETTE.blue),
      'M6.5-19v-25.5h3q3.5 0 3.5 3.5v22z',
    ) +
    `<path d="M-12.3-27h24.6v-7h-24.6z" fill="${CREAM.base}"/>` +
    line('M-8-14v6q0 3 2.5 3.5', '#fff', 2, 0.7),
);

/** A tool leaning across a square, as it lies on a button. */
export function leaning({ box: [left, top, width, height], body }: Art): Art {
  const half = 0.36 * height + 0.2 * width;
  return art(
    [-half, -half, 2 * half, 2 * half],
    `<g transform="rotate(42) translate(${-left - width / 2} ${-top - height / 2})">${body}</g>`,
  );
}
