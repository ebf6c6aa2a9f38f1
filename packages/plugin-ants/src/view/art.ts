import { type Art, art, artFor, PALETTE, tones } from '@splodge/view';

// An ant faces +x. It is drawn 9 cells from tail to jaws, twice its size, so that a child can make it out.

const shell = tones('#8a3420');
const DARK = '#33161a';
const SHINE = '#f3b98c';

/** Where its head turns, and where on the head a feeler starts. */
export const NECK = 1.7;
export const BROW = { x: 2.2, y: 0.55 } as const;
export const STRIDE_FRAMES = 8;

/** For each pair of legs: its hip along the body, its knee, and its foot at rest. */
const LEGS = [
  { hip: 1.1, knee: [1.7, 1.9], foot: [3.1, 2.9] },
  { hip: 0.6, knee: [0.55, 2.1], foot: [0.1, 3.7] },
  { hip: 0.1, knee: [-1.1, 2.1], foot: [-3.1, 3.3] },
] as const;
/** Cells that a foot swings each way. */
const SWING = 0.85;

/** Two tripods take turns: the front and back legs of one side, with the middle leg of the other. */
function legs(phase: number): string {
  const paths = LEGS.flatMap(({ hip, knee, foot }, pair) =>
    [-1, 1].map((side) => {
      const swing = SWING * Math.sin(phase) * side * (pair === 1 ? -1 : 1);
      return `M${hip} 0L${knee[0] + swing / 2} ${side * knee[1]}L${foot[0] + swing} ${side * foot[1]}`;
    }),
  );
  return `<path d="${paths.join('')}" fill="none" stroke="${DARK}" stroke-width=".4"/>`;
}

const OUTLINE = `stroke="${DARK}" stroke-width=".3"`;

/** Legs, tail and chest, at one moment of its stride. */
export const bodyArt: (frame: number) => Art = artFor((frame: number) =>
  art(
    [-5.5, -4.5, 10, 9],
    `${legs((2 * Math.PI * frame) / STRIDE_FRAMES)}
    <path d="M-1.4 0H2.2" stroke="${DARK}" stroke-width=".6"/>
    <path d="M-1 0C-1 -1.9 -3.7 -2.1 -4.9 0C-3.7 2.1 -1 1.9 -1 0Z" fill="${shell.base}" ${OUTLINE}/>
    <path d="M-2.7 -1.35Q-3.2 0 -2.7 1.35M-3.6 -1.05Q-4 0 -3.6 1.05" fill="none" stroke="${shell.outline}" stroke-width=".26"/>
    <ellipse cx="-2.1" cy="-.45" rx=".55" ry=".36" fill="${SHINE}" opacity=".85"/>
    <ellipse cx=".55" rx="1.05" ry=".8" fill="${shell.base}" ${OUTLINE}/>
    <ellipse cx=".6" cy="-.22" rx=".4" ry=".2" fill="${SHINE}" opacity=".7"/>`,
  ),
);

const eye = (side: number, size: number): string =>
  `<circle cx="1.85" cy="${0.68 * side}" r="${size}" fill="#fff" stroke="${DARK}" stroke-width=".14"/>
  <circle cx="2" cy="${0.64 * side}" r=".3" fill="${DARK}"/>`;

/** Its eyes are wide when it is startled. */
export const headArt: (isStartled: boolean) => Art = artFor((isStartled: boolean) =>
  art(
    [-0.5, -2, 4.5, 4],
    `<path d="M2.5 -.6Q3.3 -.65 3.3 -.2M2.5 .6Q3.3 .65 3.3 .2" fill="none" stroke="${DARK}" stroke-width=".3"/>
    <ellipse cx="1.5" rx="1.3" ry="1.25" fill="${shell.base}" ${OUTLINE}/>
    <ellipse cx=".9" cy="-.25" rx=".28" ry=".36" fill="${SHINE}" opacity=".7"/>
    ${[-1, 1].map((side) => eye(side, isStartled ? 0.72 : 0.54)).join('')}`,
  ),
);

/** The right one, elbowed. */
export const feelerArt: Art = art(
  [-0.5, -0.5, 3.6, 2.6],
  `<path d="M0 0L.9 1.15Q1.8 1.05 2.5 1.3" fill="none" stroke="${DARK}" stroke-width=".28"/>
  <circle cx="2.5" cy="1.3" r=".3" fill="${DARK}"/>`,
);

/** In greys, to be tinted. */
export const crumbArt: Art = art(
  [-2.4, -2.4, 4.8, 4.8],
  `<path d="M-1.6 -.7Q-1.3 -1.8 -.1 -1.8Q1 -2 1.5 -1Q2.1 -.1 1.5 .9Q1.1 1.9 -.1 1.7Q-1.2 1.9 -1.6 .8Q-2 0 -1.6 -.7Z" fill="#fff" stroke="#8f7f78" stroke-width=".3"/>
  <path d="M1.5 -.2Q1.4 1.5 -.9 1.35Q.8 .9 1.5 -.2Z" fill="#d6ccc4"/>`,
);

export const glintArt: Art = art(
  [-1.5, -1.5, 2, 2],
  '<ellipse cx="-.55" cy="-.7" rx=".5" ry=".36" fill="#fff" opacity=".85"/>',
);

/** A ring of dots, like tiny footprints. */
export const ringArt: Art = art(
  [-12, -12, 24, 24],
  Array.from({ length: 12 }, (_, dot) => {
    const place = `transform="rotate(${30 * dot})" cx="10"`;
    return `<circle ${place} r="1.15" fill="${shell.base}" stroke="${PALETTE.cream}" stroke-width=".5"/>`;
  }).join(''),
);
