import { art, type FigureView, PALETTE, tones, uprightView } from '@splodge/view';
import { REASON_FIGURE } from '../figures';
import { DOG_COSTUME } from './dog-art';
import { portrait } from './portrait';

const cocoa = tones('#6b3a22');
const wrapper = tones(PALETTE.purple);
const EDGE = '#c9a277';

const squares = [0, 1, 2, 3]
  .map(
    (n) =>
      `<rect x="${n & 1 ? 0.8 : -8.2}" y="${n & 2 ? -6.6 : -14.6}" width="7.4" height="6.6" rx="1" fill="${cocoa.light}" opacity=".35"/>`,
  )
  .join('');
const chocolate = `<g transform="rotate(18)"><rect x="-10" y="-16.4" width="20" height="30" rx="2" fill="${cocoa.base}" stroke="${cocoa.outline}" stroke-width=".8"/>${squares}
  <path d="M-10.8 2 l5 -2 l4 2 l5 -2.4 l7.6 2 V6 H-10.8Z" fill="#e3e8f0" stroke="${PALETTE.slate}" stroke-width=".6"/>
  <rect x="-10.8" y="4.4" width="21.6" height="12" rx="1.4" fill="${wrapper.base}" stroke="${wrapper.outline}" stroke-width=".8"/></g>`;

/** Chocolate, struck out, on its way to a dog; and the reason in words for a grown-up to read out. */
const card = art(
  [-82, -46, 164, 92],
  `<rect x="-80" y="-44" width="160" height="88" rx="18" fill="#fff" stroke="${EDGE}" stroke-width="1.4"/>
  <g transform="translate(-40 -11)">${chocolate}<g fill="none" stroke="${PALETTE.red}" stroke-width="4"><circle r="25"/><path d="M-17.6 -17.6 L17.6 17.6"/></g></g>
  <path d="M-7 -11 H7 M2 -16 l5 5 l-5 5" fill="none" stroke="${PALETTE.slate}" stroke-width="2.4"/>
  <g transform="translate(43 -12) scale(.98)">${portrait(DOG_COSTUME, { pleading: 1, ears: -0.6 }).body}</g>
  <text y="33" text-anchor="middle" textLength="140" lengthAdjust="spacingAndGlyphs" font-size="11" font-weight="700"
    font-family="ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif" fill="${PALETTE.ink}">Chocolate makes dogs ill.</text>`,
);

export const reasonView: FigureView = uprightView(REASON_FIGURE, (painter, { x, y, open }) => {
  const place = { x, y, scaleX: 0.6 + 0.4 * open, scaleY: 0.6 + 0.4 * open, alpha: open };
  painter.shadow(card, place, 6);
  painter.sprite(card, { ...place, band: 'overlay' });
});
