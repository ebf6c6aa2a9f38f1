import { type Art, art, artFor, PALETTE, tones } from '@splodge/view';
import { WAX_COLOURS } from '../candle';

// Each picture stands on (0, 0). There is one for each whole number of cells that can show.

const WOOD = tones('#ecc489');

function toothpick(length: number, isSnapped: boolean): string {
  const top = isSnapped
    ? `V${1.5 - length}l.9-2.5.7 2 .8-3 .8 2.5`
    : `V${Math.min(0, 9 - length)}L0 ${-length}L1.6 ${Math.min(0, 9 - length)}`;
  return `<path d="M-1.6 0${top}V0q-1.6 1.4-3.2 0z" fill="${WOOD.base}" stroke="${WOOD.outline}" stroke-width=".6"/><path d="M-.5-1V${Math.min(-1, 8 - length)}" stroke="${WOOD.light}" stroke-width=".9"/>`;
}

function candle(length: number, isSnapped: boolean, colour: string): string {
  const { base, shade, light, outline } = tones(colour);
  const side = `M-4.5 0V${-length}h9V0a4.5 2.4 0 0 1-9 0z`;
  const stripes = Array.from({ length: 7 }, (_, n) => `M-6 ${2 - 8.5 * n}l12-6`).join('');
  const wick = `<path d="M-4.5 ${-length}v3q1.2 4 2.4.6 1.4 6 2.8-.2 2 2.4 3.8-.6v-2.8z" fill="${light}"/><ellipse cy="${-length}" rx="4.5" ry="2.3" fill="${light}" stroke="${outline}" stroke-width=".7"/><path d="M0 ${-length}q-.5-2.5.5-4.5" fill="none" stroke="${PALETTE.ink}" stroke-width="1.1"/>`;
  const broken = `<path d="M-4.5 ${-length}l2-2.6 2.3 1 2.2-1.8 2.5 3.4q-4.5 3.4-9 0z" fill="${light}" stroke="${outline}" stroke-width=".7"/>`;
  return `<clipPath id="s"><path d="${side}"/></clipPath><g clip-path="url(#s)"><path d="${side}" fill="${base}"/><path d="${stripes}" stroke="#fffdf4" stroke-width="2.6"/><path d="M3.5 4V${-length}" stroke="${shade}" stroke-width="3" opacity=".6"/></g><path d="${side}" fill="none" stroke="${outline}" stroke-width=".7"/>${isSnapped ? broken : wick}`;
}

const boxFor = (length: number): Art['box'] => [-6, -length - 6, 12, length + 10];

/** The key is twice the length, and one more if it is snapped. */
const toothpicks = artFor((key: number) =>
  art(boxFor(key >> 1), toothpick(key >> 1, key % 2 === 1)),
);
const candles = WAX_COLOURS.map((colour) =>
  artFor((key: number) => art(boxFor(key >> 1), candle(key >> 1, key % 2 === 1, colour))),
);

export const PICTURES: Readonly<
  Record<string, (length: number, isSnapped: number, owner: number) => Art>
> = {
  toothpick: (length, isSnapped) => toothpicks(2 * length + isSnapped),
  candle: (length, isSnapped, owner) => candles[owner % candles.length](2 * length + isSnapped),
};

export const TOOTHPICK_ICON: Art = art(
  [-24, -26, 48, 48],
  `${[-26, -3, 22].map((degrees) => `<g transform="translate(0 18) rotate(${degrees}) scale(1.35 1)">${toothpick(42, false)}</g>`).join('')}<path d="M-10 3h20l-2 15q0 3-3 3h-10q-3 0-3-3z" fill="${PALETTE.teal}" stroke="${tones(PALETTE.teal).outline}" stroke-width="1.1"/><path d="M-6 7l1 9" stroke="#fff" stroke-width="1.6" opacity=".6"/>`,
);

export const CANDLE_ICON: Art = art(
  [-22, -42, 44, 46],
  `<g transform="scale(1.25 1)">${candle(23, false, WAX_COLOURS[0])}</g><path d="M0-41.5c3 5 5.5 7 5.5 10.5a5.5 5 0 0 1-11 0c0-3.5 3.5-5 5.5-10.5z" fill="${PALETTE.orange}" stroke="${tones(PALETTE.orange).outline}" stroke-width=".7"/><path d="M0-35.5c1.5 2.5 2.8 3.4 2.8 5a2.8 2.6 0 0 1-5.6 0c0-1.6 1.6-2.5 2.8-5z" fill="${PALETTE.yellow}"/>`,
);
