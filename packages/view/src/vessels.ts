import { PALETTE, type Tones, tones } from './palette';

/** Every vessel stands upright in this box, with its mouth at the top, at (0, −29). */
export const VESSEL_BOX = [-24, -33, 48, 66] as const;
const GLASS = tones('#d5ecf2');
const STEEL = tones(PALETTE.steel);
const LABEL = tones(PALETTE.cream);

function part(path: string, { base, outline }: Tones): string {
  return `<path d="${path}" fill="${base}" stroke="${outline}" stroke-width="1.5"/>`;
}

function shine(path: string): string {
  return `<path d="${path}" fill="none" stroke="#fff" stroke-width="2.4" opacity=".7"/>`;
}

/** A body with its shaded right side. */
function body(path: string, shadedSide: string, colour: Tones): string {
  return `<path d="${path}" fill="${colour.base}"/><path d="${shadedSide}" fill="${colour.shade}"/><path d="${path}" fill="none" stroke="${colour.outline}" stroke-width="1.5"/>`;
}

function label(y: number, radius: number, emblem: string): string {
  if (!emblem) return '';
  return `<g transform="translate(0 ${y}) scale(${radius / 10})"><circle r="10" fill="${LABEL.base}" stroke="${LABEL.outline}" stroke-width=".9"/>${emblem}</g>`;
}

/** The SVG of each jar, tube and packet, from the tones of its contents and its trim, and its label's picture. */
export const VESSEL_SHAPES = {
  tube: (inside, _trim, emblem) =>
    part('M-3.5-22v-5q3.5-5 7 0v5z', inside) +
    part('M-5-18v-5h10v5z', STEEL) +
    body('M-5-19l-7 6-3 38h30l-3-38-7-6z', 'M5-19l7 6 3 38h-7l-1-37z', tones('#eef1f6')) +
    body('M-12.6-6l-2 24h29.2l-2-24z', 'M7.2-6h5.4l2 24h-6.8z', inside) +
    part('M-16 25h32v5h-32z', STEEL) +
    shine('M-8.5-2l-1.2 15') +
    label(6, 8, emblem),
  squeezer: (inside, trim, emblem) =>
    part('M-4-19l2.3-10h3.4l2.3 10z', trim) +
    body(
      'M-8-13c-1 6-7 7-7 16v21q0 6 6 6h18q6 0 6-6v-21c0-9-6-10-7-16z',
      'M8-13c1 6 7 7 7 16v21q0 6-6 6h-5q5-2 5-8v-18q0-9-4-17z',
      inside,
    ) +
    part('M-9-13v-5q0-2 2-2h14q2 0 2 2v5z', trim) +
    shine('M-7-5q-4 3-4 9') +
    label(14, 10.5, emblem),
  jar: (inside, trim, emblem) =>
    body(
      'M-14-20q-7 5-7 15v24q0 10 10 10h22q10 0 10-10v-24q0-10-7-15z',
      'M14-20q7 5 7 15v24q0 10-10 10h-8q11-3 11-13v-20q0-9-4-16z',
      inside,
    ) +
    part('M-16-20v-5q0-3 3-3h26q3 0 3 3v5z', trim) +
    `<path d="M-10-26v4M-3.3-26v4M3.3-26v4M10-26v4" stroke="${trim.light}" stroke-width="1.4"/>` +
    shine('M-13-13q-3 3-3.5 9') +
    label(8, 13, emblem),
  bottle: (inside, trim, emblem) =>
    part('M-4.5-24v10c0 6-9.5 7-9.5 18v21q0 5 5 5h18q5 0 5-5v-21c0-11-9.5-12-9.5-18v-10z', GLASS) +
    `<path d="M-7-6q-5.5 4-5.5 10v20.5q0 4 4 4h17q4 0 4-4v-20.5q0-6-5.5-10z" fill="${inside.base}"/><path d="M7-6q5.5 4 5.5 10v20.5q0 4-4 4h-4q4-2 4-6v-18q0-6-4-10.5z" fill="${inside.shade}"/>` +
    part('M-5.5-23v-5q0-2 2-2h7q2 0 2 2v5z', trim) +
    shine('M-6-6q-3.5 3-4 8') +
    label(14, 10, emblem),
  jug: (inside, trim, emblem) =>
    `<g fill="none"><path d="M9-15q14-2 12 13t-8 17" stroke="${trim.outline}" stroke-width="6"/><path d="M9-15q14-2 12 13t-8 17" stroke="${trim.base}" stroke-width="3.2"/></g>` +
    part('M-19-27q14 4 28 1c-3 14 6 24 6 42q0 13-12 13h-10q-12 0-12-13c0-17 10-27 0-43z', GLASS) +
    `<path d="M-13-7q5-3 10.5 0t11-1q5 12 5 24 0 11.5-10.5 11.5h-10q-10.5 0-10.5-11.5 0-11 4.5-23z" fill="${inside.base}"/><path d="M8.5-8q5 12 5 24 0 11.5-10.5 11.5h-5q10-3 10-13 0-11-3.5-21z" fill="${inside.shade}"/>` +
    shine('M-11-1q-2.5 7-2.7 14') +
    `<g transform="translate(-2 0)">${label(12, 9, emblem)}</g>`,
  shaker: (inside, trim, emblem) =>
    body('M-14-15l-3 39q0 6 6 6h22q6 0 6-6l-3-39z', 'M14-15l3 39q0 6-6 6h-6q5-2 5-8l-2-37z', trim) +
    `<path d="M-14.2-14q7 7 14 2t14.4 0l-.2-3h-28z" fill="${inside.base}"/>` +
    part('M-15-15v-3q0-11 15-11t15 11v3z', STEEL) +
    `<path d="M-7-21h0M0-20h0M7-21h0M-3.5-25h0M3.5-25h0" stroke="${STEEL.outline}" stroke-width="2.4"/>` +
    shine('M-11.5-6l-.7 8') +
    label(11, 12, emblem),
  cup: (inside, trim, emblem) =>
    `<g fill="none"><path d="M-5-19q-4-4 0-7t0-5M4-19q-4-4 0-7t0-5" stroke="#c9c2d4" stroke-width="2"/><path d="M12-4q10-1 9 9t-11 11" stroke="${trim.outline}" stroke-width="6"/><path d="M12-4q10-1 9 9t-11 11" stroke="${trim.base}" stroke-width="3.2"/></g>` +
    body(
      'M-22-10v22q0 14 13 14h10q13 0 13-14v-22z',
      'M14-10v22q0 14-13 14h-4q11-3 11-15v-21z',
      trim,
    ) +
    `<ellipse cx="-4" cy="-10" rx="18" ry="6.5" fill="${trim.light}" stroke="${trim.outline}" stroke-width="1.5"/><ellipse cx="-4" cy="-9.5" rx="15" ry="4.4" fill="${inside.base}"/>` +
    shine('M-18.5 0v8') +
    `<g transform="translate(-4 0)">${label(11, 11, emblem)}</g>`,
  carton: (inside, trim, emblem) =>
    part('M-12-23v-6h24v6z', trim) +
    body('M-17-11v38q0 3 3 3h28q3 0 3-3v-38z', 'M11-11h6v38q0 3-3 3h-3z', inside) +
    body('M-12-23l-5 12h34l-5-12z', 'M12-23l5 12h-8z', trim) +
    part('M-17 23q8-5 17 0t17-1v5q0 3-3 3h-28q-3 0-3-3z', trim) +
    label(5.5, 13, emblem),
  box: (inside, trim, emblem) =>
    part('M-13-20q4-9 13-9t13 9z', inside) +
    part('M-18-19l-4-8 10 2 3 6zM18-19l4-8-10 2-3 6z', tones(trim.light)) +
    body('M-18-20v47q0 3 3 3h30q3 0 3-3v-47z', 'M12-20h6v47q0 3-3 3h-3z', trim) +
    label(5, 14.5, emblem),
  bag: (inside, trim, emblem) =>
    part('M-14-16q3-13 14-13t14 13z', inside) +
    body(
      'M-16-13q-5 22-4 37 0 6 6 6h28q6 0 6-6 1-15-4-37z',
      'M16-13q5 22 4 37 0 6-6 6h-5q6-2 5-9t-3-34z',
      trim,
    ) +
    part('M-18-18q18 4 36 0 2 4 0 8-18 4-36 0-2-4 0-8z', tones(trim.light)) +
    label(11, 13.5, emblem),
  bucket: (inside, trim, emblem) =>
    `<path d="M-19-10q0-20 19-20t19 20" fill="none" stroke="${STEEL.outline}" stroke-width="2.2"/>` +
    part('M-17-10q1-7 8-7 3-6 10-5t8 6q7 0 8 6z', inside) +
    body(
      'M-19-8l4 33q.5 5 5 5h20q4.5 0 5-5l4-33z',
      'M19-8l-4 33q-.5 5-5 5h-4q4-2 4-6l2.5-32z',
      trim,
    ) +
    part('M-20-11h40q2 3 0 6h-40q-2-3 0-6z', tones(trim.light)) +
    part('M5-11h11v9a2.5 2.5 0 0 1-5 0v-2a3 3 0 0 1-6 0z', inside) +
    label(13, 12, emblem),
  flask: (inside, trim, emblem) =>
    part('M-6-24v14l-15 31q-3 9 6 9h30q9 0 6-9l-15-31v-14z', GLASS) +
    `<path d="M-9.5 0l-10 21.5q-2 7 4.5 7h30q6.5 0 4.5-7l-10-21.5q-5 3-9.5 0t-9.5 0z" fill="${inside.base}"/><path d="M9.5 0l10 21.5q2 7-4.5 7h-7q6-2 4-8l-7-19z" fill="${inside.shade}"/>` +
    `<g fill="${inside.light}" stroke="${inside.shade}" stroke-width=".9"><circle cx="-1.5" cy="-6" r="2"/><circle cx="1.5" cy="-14" r="2.5"/><circle cx="-4" cy="-27" r="4.5"/><circle cx="4" cy="-27.5" r="4"/></g>` +
    part('M-8-25h16v4h-16z', trim) +
    shine('M-10 7l-4 9') +
    label(17, 9.5, emblem),
  can: (inside, trim, emblem) =>
    part('M-3.5-19l1-10h5l1 10z', inside) +
    part('M-13-11q1-9 13-9t13 9z', STEEL) +
    body('M-13-11v38h26v-38z', 'M7.5-11h5.5v38h-5.5z', trim) +
    part('M-14 26h28v4h-28z', STEEL) +
    shine('M-9.5-7v4') +
    label(9, 11.5, emblem),
} satisfies Record<string, (inside: Tones, trim: Tones, emblem: string) => string>;
