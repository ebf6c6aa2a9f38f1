import { type Art, art, PALETTE, type Tones, tones } from '@splodge/view';

const red = tones(PALETTE.red);
const wood = tones('#efc788');
const steel = tones(PALETTE.steel);
const pink = tones(PALETTE.pink);
const purple = tones(PALETTE.purple);
const cream = tones(PALETTE.cream);
const frost = tones('#8fd0f5');

function paint({ base, outline }: Tones, width = 1.2): string {
  return `fill="${base}" stroke="${outline}" stroke-width="${width}"`;
}

function line(path: string, colour: string, width: number, alpha = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${alpha}"/>`;
}

const MATCH_BODY = `
  <rect x="2" y="-1.9" width="44" height="3.8" rx="1" ${paint(wood, 0.7)}/>
  ${line('M7 1H45', wood.shade, 1)}${line('M12-.8H40', wood.light, 0.8)}
  <path d="M-4.4 0C-4.4-4.4 2-4 5.6-2.3V2.3C2 4-4.4 4.4-4.4 0Z" ${paint(red, 0.7)}/>
  ${line('M-2 2Q1 2.8 4.6 1.5', red.shade, 1.2)}${line('M-2.4-.8Q-1.6-2 .4-2', '#fff', 1, 0.75)}`;

/** Its head is at (0, 0), and its stick runs to the right. */
export const MATCH: Art = art([-6, -5, 54, 10], MATCH_BODY);

export const MATCH_ICON: Art = art(
  [-21, -29, 56, 60],
  `<path d="M1-27C2-18 12-13 12-3A12 11 0 0 1-12-3C-12-8-9-10-8-15Q-5-13-4.6-11C-2-16-3-22 1-27Z" fill="${PALETTE.orange}" stroke="#d9482b" stroke-width="1.2"/>
   <path d="M1-16C2-10 7.5-8 7.5-2A7.5 7 0 0 1-7.5-2C-7.5-7-1-9 1-16Z" fill="${PALETTE.yellow}"/>
   <g transform="rotate(44) scale(.86 1.25)">${MATCH_BODY}</g>`,
);

const DRYER_BODY = `
  ${line('M43 41q1 8 8 7t7-7', PALETTE.ink, 2.2)}
  <path d="M29 7l6 31q.8 4 4.6 3.4l4-.7q3.8-.8 3.4-4.6L45 6Z" ${paint(purple)}/>
  ${line('M42 12l2.4 24', purple.shade, 3)}<rect x="34" y="19" width="4.4" height="9" rx="2.2" transform="rotate(-9 36 23)" ${paint(tones(PALETTE.yellow), 0.8)}/>
  <path d="M8-7.5Q24-9 36-14A14.6 14.6 0 1 1 36 14Q24 9 8 7.5Z" fill="${pink.base}"/>
  <path d="M8 4Q24 5 36 9.5Q50 13 54.5 2A14.6 14.6 0 0 1 36 14Q24 9 8 7.5Z" fill="${pink.shade}"/>
  <path d="M8-7.5Q24-9 36-14A14.6 14.6 0 1 1 36 14Q24 9 8 7.5Z" fill="none" stroke="${pink.outline}" stroke-width="1.2"/>
  ${line('M14-5Q24-6 32-9.4', '#fff', 2, 0.7)}
  <circle cx="41" r="8.2" ${paint(cream, 1)}/>${line('M37-4h8M35.5 0h11M37 4h8', pink.outline, 1.4)}
  <path d="M1.5-10Q0-10 0-8.5V8.5Q0 10 1.5 10L10 7.7V-7.7Z" ${paint(purple)}/>${line('M2.8-6.5V0', purple.light, 1.4)}`;

/** The middle of its nozzle is at (0, 0), and it blows to the left. */
export const DRYER: Art = art([-2, -17, 63, 68], DRYER_BODY);

export const DRYER_ICON: Art = art(
  [-22, -22, 84, 76],
  DRYER_BODY +
    line(
      'M-5-7q-4-4-7.5-1.5t-7-2.5M-5 0q-4-3-7.5 0t-7.5 0M-5 7q-4-1.5-7 2t-7.5 2',
      PALETTE.orange,
      2.4,
    ),
);

const FLAKE = [0, 60, 120, 180, 240, 300]
  .map((turn) => `<path transform="rotate(${turn})" d="M0 0V-11M-3-9L0-6.2L3-9"/>`)
  .join('');

export const SNOWFLAKE: Art = art(
  [-13, -13, 26, 26],
  `<g fill="none" stroke="${frost.shade}" stroke-width="3">${FLAKE}</g><g fill="none" stroke="#fff" stroke-width="1.7">${FLAKE}</g>`,
);

export const OVEN_ICON: Art = art(
  [-32, -32, 64, 64],
  `${line('M-19 26v3M19 26v3', PALETTE.ink, 5)}
  <rect x="-27" y="-28" width="54" height="55" rx="7" ${paint(red, 1.5)}/>
  <path d="M26.2-14V20q0 6.2-6.2 6.2H-18Q22 25 22.5 18V-14Z" fill="${red.shade}"/>
  <path d="M-27-14v-7q0-7 7-7h40q7 0 7 7v7Z" ${paint(cream, 1.5)}/>
  ${[-16, 0, 16].map((x) => `<circle cx="${x}" cy="-21" r="3.8" ${paint(steel, 1)}/>${line(`M${x} -21l1.6-2`, steel.outline, 1.2)}`).join('')}
  ${line('M-15-8.5h30', steel.outline, 4.4)}${line('M-15-8.5h30', steel.light, 2.4)}
  <rect x="-20" y="-3" width="40" height="24" rx="5" fill="#ffb23a" stroke="${red.outline}" stroke-width="1.5"/>
  <ellipse cy="10" rx="16" ry="9" fill="#ffe27a"/>
  <path d="M-11 16Q-14 5 0 5T11 16Z" ${paint(tones('#cf8d3e'), 1)}/>${line('M-6 11l2-3M-1 10.5l2-3M4 11l2-3', '#fbe3b0', 1.4)}
  ${line('M-17 17h34', red.outline, 1.4)}`,
);

export const FREEZER_ICON: Art = art(
  [-32, -32, 64, 64],
  `${line('M-14 27v3M14 27v3', PALETTE.ink, 5)}
  <rect x="-22" y="-30" width="44" height="58" rx="7" ${paint(frost, 1.5)}/>
  <path d="M21.2-14V21q0 6.2-6.2 6.2H-13Q17 26 17.5 19V-14Z" fill="${frost.shade}"/>
  <path d="M-22-15v-8q0-7 7-7h30q7 0 7 7v8l-3 7-3-7h-4l-2 4.5-2-4.5h-12l-2.5 6-2.5-6Z" fill="#f4fbff" stroke="${frost.outline}" stroke-width="1.5"/>
  ${line('M-16-7v13M-16-24v4', steel.outline, 4)}${line('M-16-7v13M-16-24v4', steel.light, 2)}
  <g transform="translate(2 8) scale(1.15)" fill="none"><g stroke="${PALETTE.blue}" stroke-width="3.6">${FLAKE}</g><g stroke="#fff" stroke-width="1.8">${FLAKE}</g></g>`,
);
