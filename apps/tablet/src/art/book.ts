import { type Art, PALETTE, tones } from '@splodge/view';
import { gleam, icon, line, painted, turned } from './gouache';

const { red, yellow, purple, cream, wood } = PALETTE;

/** Five points round (x, y), which reach `r`. */
export function star(x: number, y: number, r: number): string {
  const corners = Array.from({ length: 10 }, (_, at) => {
    const [angle, out] = [(at * Math.PI) / 5, at % 2 ? 0.52 * r : r];
    return `${(x + out * Math.sin(angle)).toFixed(1)} ${(y - out * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

export const book: Art = icon(
  turned(
    -7,
    32,
    32,
    painted('M12 46h40v12H17q-5 0-5-5z', cream, line('M18 53.5h32', wood, 1.2), 1),
    painted('M38 50h7v12l-3.5-3-3.5 3z', red, '', 1),
    painted(
      'M17 5h33q3 0 3 3v38q0 3-3 3H17q-5 0-5 4V10q0-5 5-5z',
      purple,
      line('M19 5v44', tones(purple).outline, 1.6, 0.6) + gleam('M24 9.5h12', 2),
    ),
    painted(star(36, 28, 13), yellow, '', 1.6),
  ),
);
