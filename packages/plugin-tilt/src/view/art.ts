import { type Art, art, PALETTE, type Tones, tones } from '@splodge/view';

const WOOD = tones(PALETTE.wood);

function ball(x: number, y: number, radius: number, { base, outline }: Tones): string {
  const shine = `M${x - 0.6 * radius} ${y - 0.1 * radius}q${0.1 * radius} ${-0.4 * radius} ${0.5 * radius} ${-0.5 * radius}`;
  return (
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${base}" stroke="${outline}" stroke-width="1.4"/>` +
    `<path d="${shine}" fill="none" stroke="#fff" stroke-width="1.6" opacity=".8"/>`
  );
}

/** A table in mid wobble, with balls jumping off it. */
export const SHAKE_ICON: Art = art(
  [-39, -36, 78, 70],
  `<g transform="rotate(-7)" stroke="${WOOD.outline}" stroke-width="1.4">` +
    `<path d="M-20 8l-2 20q2.5 2 5 0l4-20zM20 8l2 20q-2.5 2-5 0l-4-20z" fill="${WOOD.shade}"/>` +
    `<path d="M-21 6h42v7h-42z" fill="${WOOD.shade}"/>` +
    `<rect x="-26" y="-1" width="52" height="9" rx="3.5" fill="${WOOD.base}"/>` +
    `<path d="M-22 2h22" stroke="${WOOD.light}" stroke-width="1.8"/></g>` +
    ball(-14, -17, 7, tones(PALETTE.red)) +
    ball(3, -27, 5.5, tones(PALETTE.blue)) +
    ball(17, -18, 6, tones(PALETTE.yellow)) +
    `<path d="M-30 1q-3 7 1 14M-35 3q-2 6 1 11M30-6q4 6 1 14M35-5q3 5 1 11" fill="none" stroke="${PALETTE.slate}" stroke-width="2.2"/>` +
    `<path d="M-15-6v3M-11-7v3M1-17v7M5-17v5M16-9v2.5" fill="none" stroke="${PALETTE.slate}" stroke-width="1.4" opacity=".7"/>`,
);

const ARCS = 'M-6-22q20 22 0 44M7-15q11 15 0 30';

/** Wobble lines that point along +x. Their pale edge shows them on dark paint. */
export const WOBBLE: Art = art(
  [-13, -26, 33, 52],
  `<g fill="none"><path d="${ARCS}" stroke="#fff" stroke-width="5" opacity=".7"/><path d="${ARCS}" stroke="${PALETTE.slate}" stroke-width="2.6"/></g>`,
);
