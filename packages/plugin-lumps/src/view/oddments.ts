import { blend, PALETTE, tones } from '@splodge/view';
import * as sorts from '../sorts/oddments';
import { dot, strewn, stroke } from './marks';
import { edge, type Look, pathOf, rounded, shrunk } from './painting';
import { STAMPS } from './stamps';

const { cream, steel } = PALETTE;
const [PEN, PEBBLE, CARD] = [sorts.pen, sorts.pebble, sorts.card].map(
  ({ reliefs }) => reliefs[0].outline,
);

/** A felt pen, with its cap on its back end. */
export const pens: Look[] = (sorts.pen.inks ?? []).map((colour) => {
  const ink = tones(colour);
  const parts = `<clipPath id="pen"><path d="${pathOf(PEN)}"/></clipPath><g clip-path="url(#pen)">
    <path d="M20.5-5H30.5V5H20.5ZM-12-5H-9.4V5H-12Z" fill="${cream}"/><path d="M30.5-5H38V5H30.5Z" fill="${ink.shade}"/>
    ${stroke('M20.5-5V5M30.5-5V5M-12-5V5M-9.4-5V5', ink.outline, 0.45)}
    ${stroke('M12-5V5M14.4-5V5M16.8-5V5', ink.outline, 0.45, 0.45)}</g>`;
  return {
    sprigs: `<path d="M-31-3.6Q-31-6-28.6-6H-16.4Q-14.4-6-14.4-3.7H-17L-17.6-4.5H-28.2V-3.6Z" fill="${blend(steel, '#ffffff', 0.35)}" stroke="${tones(steel).outline}" stroke-width=".5"/>`,
    coats: [
      { svg: `<path d="${pathOf(PEN)}" fill="${ink.shade}"/>` },
      { svg: shrunk(PEN, 0.9, colour), lean: 0.85 },
      { svg: parts + edge(PEN, ink.outline) },
      { svg: stroke('M-30 0H-15M-6 0H9M22.6 0H24', '#fff', 1, 0.6), lean: 1.7 },
    ],
  };
});

export const pebbles: Look[] = ['#9099a8', '#c2a88c', '#74858c'].map((colour, design) => {
  const stone = { ...tones(colour), light: blend(colour, '#fffbe8', 0.3) };
  const vein = `<clipPath id="stone"><path d="${pathOf(PEBBLE)}"/></clipPath><g clip-path="url(#stone)">
    ${stroke('M1-9Q5.6-1 2.6 8', '#fffaf0', 1.1, 0.75)}${stroke('M3.8-8Q7.4-1 5.2 7', '#fffaf0', 0.4, 0.6)}</g>`;
  const flecks = strewn(22, 5.8, (x, y, chance) =>
    dot(1.4 * x, y, 0.18 + 0.28 * chance, chance < 0.3 ? cream : stone.outline, 0.45),
  );
  const marks = flecks + (design === 1 ? '' : vein) + edge(PEBBLE, stone.outline);
  return { coats: [...rounded(PEBBLE, stone, 7.6), { svg: marks }] };
});

export const cards: Look[] = STAMPS.map(({ border, svg }) => ({
  coats: [
    { svg: `<path d="${pathOf(CARD)}" fill="#ded5cd"/>` },
    { svg: shrunk(CARD, 0.5, '#ffffff'), lean: 0.5 },
    {
      svg: `<rect x="-16.4" y="-12.4" width="32.8" height="24.8" rx="1.8" fill="${blend(border, '#ffffff', 0.84)}" stroke="${border}" stroke-width="1.1"/>
      ${svg}${edge(CARD, '#8d8088', 0.5)}`,
    },
  ],
}));
