import { type Art, art, PALETTE, tones } from '@splodge/view';

const { red, yellow, green, teal, blue, purple, pink, orange, steel, ink, cream, wood } = PALETTE;

function part(path: string, colour: string): string {
  const { base, outline } = tones(colour);
  return `<path d="${path}" fill="${base}" stroke="${outline}" stroke-width=".9"/>`;
}

function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
}

function block(x: number, y: number, r: number): string {
  return `M${r - x} ${-y}H${x - r}q${r} 0 ${r} ${r}V${y - r}q0 ${r} ${-r} ${r}H${r - x}q${-r} 0 ${-r} ${-r}V${r - y}q0 ${-r} ${r} ${-r}z`;
}

const disc = (r: number): string =>
  `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function towel(colour: string): Art {
  const { shade, light } = tones(colour);
  const fringe = [-15, -10, -5, 0, 5, 10, 15].map((y) => `M25 ${y}h6`).join('');
  return art(
    [-33, -24, 66, 48],
    line(fringe, tones(cream).outline, 2.6) +
      line(fringe, cream, 1.5) +
      part('M-24-17q25-3 50 0 2 18 0 38-25 2-50 0-6-1-6-8v-22q0-7 6-8z', shade) +
      part('M-24-20q24-3 48 0 2 18 0 37-24 2-48 0-6 0-6-6v-24q0-6 6-7z', colour) +
      line('M10-20.5q1.5 18 0 37.5M17-20q1.5 18 0 37', cream, 3) +
      line('M-25-14v22M-19-15q10-2 22-1', light, 1.8) +
      line('M-16 8q8 3 18 1', shade, 1.1),
  );
}

const BULB = art(
  [-20, -13, 40, 26],
  part('M16-2.5q4 2.5 0 5z', ink) +
    part('M7-5h8l2 2.5v5l-2 2.5h-8z', steel) +
    line('M10-4.6l-1 9.2M13.5-4.6l-1 9.2', tones(steel).outline, 0.8) +
    part('M7.5-5.2c-4 0-6-5.8-14.5-5.8a11 11 0 0 0 0 22c8.5 0 10.5-5.8 14.5-5.8z', '#fdf0a6') +
    line('M7-1.6l-10-2.4q-5-1-3 1.3t0 2.7 0 2.7 3 1.3l10-2.4', orange, 0.9) +
    line('M-15-2.5q1-4.5 6-5.8', '#fff', 1.9),
);

const BATTERY = art(
  [-22, -9, 44, 18],
  part('M17-3h2.5q1.5 0 1.5 1.5v3q0 1.5-1.5 1.5h-2.5z', steel) +
    part('M-17-7h32q3 0 3 3v8q0 3-3 3h-32q-3 0-3-3v-8q0-3 3-3z', green) +
    part('M7-7h8q3 0 3 3v8q0 3-3 3h-8z', yellow) +
    `<path d="M-1-4l-9 4.8h4.5l-2.5 3.7 9-4.8h-4.5z" fill="${cream}"/>` +
    line('M10 .5h5M12.5-2v5M-17 .5h3', ink, 1.2) +
    line('M-16-4.7h30', '#fff', 1.3, 0.55),
);

const MARKS = [
  'M0-7.5l2.2 4.7 5.1.7-3.7 3.6.9 5.1-4.5-2.4-4.5 2.4.9-5.1-3.7-3.6 5.1-.7z',
  'M0-6.5l7 12h-14z',
  disc(6.2),
];

function toyBlock(colour: string, at: number): Art {
  return art(
    [-15, -15, 30, 30],
    part(block(13, 13, 3), wood) +
      part(block(10, 10, 2), colour) +
      `<path d="${MARKS[at % MARKS.length]}" fill="${cream}"/>` +
      line('M-11.5 4v-13q0-2.5 2.5-2.5h13', '#fff', 1, 0.6),
  );
}

const PIPS: readonly (readonly number[])[] = [
  [0, 0],
  [-1, -1, 1, 1],
  [-1, -1, 0, 0, 1, 1],
  [-1, -1, 1, -1, -1, 1, 1, 1],
  [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1],
];

function domino(left: number, right: number): Art {
  const pips = (count: number, x: number): string =>
    PIPS[count - 1]
      .map((value, at) => (at % 2 ? ` ${4.3 * value}h0` : `M${x + 4.3 * value}`))
      .join('');
  return art(
    [-19, -11, 38, 22],
    part(block(17.5, 9, 3), '#fffaf0') +
      line('M0-6.5v13', tones(cream).outline, 0.8) +
      line(pips(left, -8.7), blue, 3.3) +
      line(pips(right, 8.7), red, 3.3),
  );
}

const SPOON = art(
  [-34, -10, 68, 20],
  part(
    'M-10-1.5q20 0 36-2.7 6-.5 6 4.2t-6 4.2q-16-2.7-36-2.7c-3 8-22 9-22-1.5s19-9.5 22-1.5z',
    '#c3cedb',
  ) +
    `<ellipse cx="-21.5" rx="8.2" ry="5.2" fill="${tones(steel).base}"/>` +
    line('M-25 2.6q5 2.2 9.5-1M10-.6l16-1.4', '#fff', 1.4, 0.85),
);

function button(colour: string): Art {
  const { shade, outline, light } = tones(colour);
  return art(
    [-10, -10, 20, 20],
    part(disc(9), colour) +
      line(disc(6.3), shade, 1.1) +
      line('M-2-2h0M2-2h0M-2 2h0M2 2h0', outline, 2.3) +
      line('M-7.4-2.4a7.8 7.8 0 0 1 4.6-4.9', light, 1.3),
  );
}

/** For each kind, the pictures that its things take in turn. */
export const PICTURES: Readonly<Record<string, readonly Art[]>> = {
  towel: [teal, pink].map(towel),
  bulb: [BULB],
  battery: [BATTERY],
  block: [red, blue, green, orange, purple].map(toyBlock),
  domino: [domino(3, 5), domino(1, 4), domino(2, 3), domino(5, 5), domino(4, 2)],
  spoon: [SPOON],
  button: [purple, red, yellow, teal, pink].map(button),
};
