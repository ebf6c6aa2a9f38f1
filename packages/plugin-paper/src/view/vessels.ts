import { type Art, art, PALETTE, type Tones, tones } from '@splodge/view';

/** Every vessel stands upright in this box, with its mouth at the top, at (0, −29). */
const BOX = [-24, -33, 48, 66] as const;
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

const DRAW = {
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
} satisfies Record<string, (inside: Tones, trim: Tones, emblem: string) => string>;

export type Vessel = keyof typeof DRAW;

export interface VesselLook {
  /** `#rrggbb`: what is in it, and its lid or handle. */
  readonly colour: string;
  readonly trim: string;
  /** SVG for its label, within 9 units of (0, 0): a picture that tells a child what it is. */
  readonly emblem?: string;
}

/** The picture of a material on a shelf. */
export function vesselArt(vessel: Vessel, { colour, trim, emblem = '' }: VesselLook): Art {
  return art(BOX, DRAW[vessel](tones(colour), tones(trim), emblem));
}
