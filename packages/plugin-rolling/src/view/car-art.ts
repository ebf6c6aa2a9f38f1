import { type Art, art, artFor, PALETTE, tones } from '@splodge/view';

const rubber = tones('#463e52');
const glass = tones('#a9e2f3');
const steel = tones(PALETTE.steel);
const lamp = tones('#ffe98a');

const SHELL = `M-24.5-6Q-24.5-12.6-17-12.6Q-9-12.8-4-11.8H4Q9-12.6 15-12.2Q25-11.4 25-3V3
  Q25 11.4 15 12.2Q9 12.6 4 11.8H-4Q-9 12.8-17 12.6Q-24.5 12.6-24.5 6Z`;

/** From above, with its nose to the right. */
export const carArt = artFor((colour: string): Art => {
  const paint = tones(colour);
  const both = (part: string): string => `${part}<g transform="scale(1 -1)">${part}</g>`;
  return art(
    [-28, -16, 56, 32],
    `<g fill="${steel.light}" stroke="${steel.outline}" stroke-width=".6">
      <rect x="22" y="-8" width="5" height="16" rx="2.4"/><rect x="-26.6" y="-9" width="5" height="18" rx="2.2"/>
    </g>
    ${both(`<ellipse cx="5.4" cy="-13" rx="1.3" ry="2.1" fill="${paint.base}" stroke="${paint.outline}" stroke-width=".6"/>`)}
    <path d="${SHELL}" fill="${paint.shade}"/>
    <path d="${SHELL}" fill="${paint.base}" transform="scale(.93 .84)"/>
    <path d="M-24-2.9H24.6V-.7H-24ZM-24 .7H24.6V2.9H-24Z" fill="${PALETTE.cream}"/>
    <path d="M-15-8.6Q-19 0-15 8.6Q-4 10.4 7.6 9.4Q13.4 0 7.6-9.4Q-4-10.4-15-8.6Z" fill="${glass.base}" stroke="${paint.outline}" stroke-width=".7"/>
    <path d="M3-6.4Q5 0 3 6.4L5 7.4Q8 0 5-7.4Z" fill="${glass.shade}" opacity=".55"/>
    <path d="M6.2-5.6L8.2-2.6M6.6-1.8L8.6 1.2" stroke="#fff" stroke-width="1"/>
    ${both(`<path d="M2-6.2L7.2-9M-11-6L-14.6-8.3M-4.6-6.6V-9.4" stroke="${paint.base}" stroke-width="1.4"/>`)}
    <path d="M-11-6.4Q-13 0-11 6.4Q-4 7.4 2.4 6.6Q4.4 0 2.4-6.6Q-4-7.4-11-6.4Z" fill="${paint.base}" stroke="${paint.outline}" stroke-width=".55"/>
    <path d="M-11.6-2.9H3V-.7H-11.7ZM-11.7 .7H3V2.9H-11.6Z" fill="${PALETTE.cream}"/>
    <path d="M-9-4.9H.4M11.6-9Q15-9.4 17.4-8.8M-21.6-6.4Q-21.4-9.4-17.6-9.8" fill="none" stroke="${paint.light}" stroke-width="1.3"/>
    <path d="${SHELL}" fill="none" stroke="${paint.outline}" stroke-width=".85"/>
    ${both(`<ellipse cx="21.4" cy="-7" rx="2.3" ry="2.9" transform="rotate(-24 21.4 -7)" fill="${lamp.base}" stroke="${lamp.outline}" stroke-width=".6"/>
      <circle cx="21" cy="-7.8" r=".8" fill="#fff"/>
      <rect x="-24.6" y="-8.6" width="1.9" height="3.8" rx=".9" fill="${PALETTE.orange}" stroke="${paint.outline}" stroke-width=".5"/>`)}`,
  );
});

const WHEEL_BOX = [-7, -4, 14, 8] as const;

export const wheelArt: Art = art(
  WHEEL_BOX,
  `<rect x="-6.2" y="-3.3" width="12.4" height="6.6" rx="2.4" fill="${rubber.base}" stroke="${rubber.outline}" stroke-width=".7"/>`,
);

/** White, to be tinted: the bars on top of a wheel, so many quarters of the way to the next. */
export const barsArt = artFor((quarter: number): Art => {
  const bars = [-2, -1, 0, 1].map((bar) => {
    const turned = 0.72 * (bar + quarter / 4);
    const x = 5.4 * Math.sin(turned);
    const lean = 0.9 * Math.cos(turned);
    return `<path d="M${x - lean} -2.3L${x} 0L${x - lean} 2.3" stroke-width="${0.4 + 1.3 * lean}"/>`;
  });
  return art(WHEEL_BOX, `<g fill="none" stroke="#fff">${bars.join('')}</g>`);
});

const red = tones(PALETTE.red);
const hub = (x: number): string =>
  `<circle cx="${x}" cy="13" r="9" fill="${rubber.base}" stroke="${rubber.outline}" stroke-width="1.4"/>
  <circle cx="${x}" cy="13" r="4.4" fill="${steel.light}" stroke="${steel.outline}"/><circle cx="${x}" cy="13" r="1.3" fill="${steel.outline}"/>`;

/** From the side, as a child would draw it. */
export const carIcon: Art = art(
  [-38, -30, 76, 60],
  `<path d="M-34 9Q-35-4-25-5Q-21-22-5-22Q11-22 17-6Q34-5 34 7V10Q34 14 30 14H-30Q-34 14-34 9Z" fill="${red.base}" stroke="${red.outline}" stroke-width="1.6"/>
  <path d="M-31 10.6H31" stroke="${red.shade}" stroke-width="4"/><path d="M-28-.4H21" stroke="${PALETTE.cream}" stroke-width="2.4"/>
  <path d="M-19.5-6Q-17-17-6.5-17.4V-6ZM-2.5-17.4Q7.6-16.6 11.4-6H-2.5Z" fill="${glass.base}" stroke="${red.outline}" stroke-width="1.2"/>
  <path d="M1-9l3-4.4" stroke="#fff" stroke-width="1.6"/>
  <ellipse cx="30.4" cy="1.6" rx="3" ry="3.6" fill="${lamp.base}" stroke="${lamp.outline}"/>
  <path d="M-35.4 11H-31M31 11H35.4" stroke="${steel.base}" stroke-width="4"/>${hub(-17)}${hub(18)}`,
);

const flag = tones(PALETTE.yellow);

/** A ring round the finger that a car is driving to. */
export const goalArt: Art = art(
  [-18, -18, 36, 36],
  `<circle r="14.3" fill="none" stroke="${flag.outline}" stroke-width="3.8" stroke-dasharray="5 6.23" opacity=".55"/>
  <circle r="14.3" fill="none" stroke="${flag.base}" stroke-width="2.6" stroke-dasharray="5 6.23"/>`,
);
