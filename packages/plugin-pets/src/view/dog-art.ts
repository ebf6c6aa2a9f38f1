// A brown and white puppy with long ears. Every part is lit along its middle, so it can turn any way.
import { type Art, art, PALETTE, SIDES, tones } from '@splodge/view';
import { DOG } from '../dog/numbers';
import {
  type Costume,
  legOf,
  mirrored,
  muscle,
  pawOf,
  rim,
  shape,
  softShadow,
  tag,
} from './costume';
import { drawEyes, eyesOf } from './eyes';

const OUTLINE = '#6b4032';
const white = { ...tones('#fffaf0'), shade: '#e2cdbb', outline: OUTLINE };
const tan = tones('#d6934f');
const brown = tones('#8d5535');
const pink = tones('#f5808f');
// Blue, since a red band round its neck could pass for a cut.
const collar = tones(PALETTE.blue);

const BODY_BOX: Art['box'] = [-58, -26, 92, 52];
const BODY = `M32 0 C32 7 26 12 18 12.8 C10 13.6 5 16.4 -4 16.4 C-13 16.4 -16 14.4 -23 14.4 C-30 14.4 -32 15.8 -38 15.4 C-48 14.8 -52.5 8 -52.5 0
  C-52.5 -8 -48 -14.8 -38 -15.4 C-32 -15.8 -30 -14.4 -23 -14.4 C-16 -14.4 -13 -16.4 -4 -16.4 C5 -16.4 10 -13.6 18 -12.8 C26 -12 32 -7 32 0Z`;
const COLLAR = 'M17 -16 Q6 0 17 16';

const body = art(
  BODY_BOX,
  shape(
    'dog-body',
    BODY,
    white.base,
    OUTLINE,
    `<path d="M-17 -18 C-17 -9 -6 -9 -5 -2 C-4 7 -17 8 -18 18 H-56 V-18Z" fill="${tan.base}"/>
    <path d="M-13 -3 C-13 -9 -21 -12 -25 -8.6 C-28 -6 -32 -9 -35 -5 C-38 -1 -32 1 -31 4 C-29 10 -21 11 -19 6 C-18 3 -13 2 -13 -3Z" fill="${brown.base}"/>
    <g fill="${tan.base}"><circle cx="1" cy="4" r="1.7"/><circle cx="3" cy="-4" r="1.1"/></g>
    ${rim(BODY, '#7a4a50', 5, 0.17)}
    <path d="${COLLAR}" fill="none" stroke="${collar.outline}" stroke-width="5.6"/>
    <path d="${COLLAR}" fill="none" stroke="${collar.base}" stroke-width="4.2"/>
    <path d="${COLLAR}" fill="none" stroke="${PALETTE.yellow}" stroke-width="1.5" stroke-dasharray="0 5.4"/>`,
  ),
);

const TAIL_BOX: Art['box'] = [0, -9, 36, 18];
const TAIL = 'M0 -4.6 C10 -5 20 -5.6 27 -3.6 Q31.6 -2 33.4 0 Q31.6 2 27 3.6 C20 5.6 10 5 0 4.6';
const tail = art(
  TAIL_BOX,
  `<clipPath id="dog-tail"><path d="${TAIL}"/></clipPath><path d="${TAIL}" fill="${tan.base}"/>
  <g clip-path="url(#dog-tail)"><path d="M4 0 H18" stroke="${tan.light}" stroke-width="3" opacity=".5"/>
  <path d="M20 -7 l2.4 4 l-3 1.8 l3 1.8 l-2.6 2 l2 4 H36 V-7Z" fill="${white.base}"/></g>
  <path d="M3 -4.7 C10 -5 20 -5.6 27 -3.6 Q31.6 -2 33.4 0 Q31.6 2 27 3.6 C20 5.6 10 5 3 4.7" fill="none" stroke="${OUTLINE}" stroke-width=".9"/>`,
);

const HAUNCH =
  'M-16 -2.6 C-15 -9 -6 -10 1 -10 C9 -10 14 -5 14 1.4 C14 7.4 9.4 10 4 10 C-5 10 -14 4.6 -16 -2.6Z';
const haunch = muscle(
  [-17, -2, 33, 13],
  3,
  shape('dog-haunch', HAUNCH, tan.base, OUTLINE, rim(HAUNCH, '#7a4a50', 5, 0.17)),
);
const SHOULDER = 'M-11 0 C-11 -6 -5 -9 1 -9 C8 -9 14 -5 14 0 C13 5 5 8 -1 8 C-7 8 -11 5 -11 0Z';
const shoulder = muscle(
  [-12, -2, 27, 11],
  4,
  shape('dog-shoulder', SHOULDER, white.base, OUTLINE, rim(SHOULDER, '#7a4a50', 5, 0.17)),
);
const leg = legOf(
  DOG.feet.radius,
  white,
  `<g fill="${tan.base}"><circle cx="8" cy="1.6" r="1.1"/><circle cx="11" cy="-1.2" r=".8"/></g>`,
);

const SEATED =
  'M0 -15 C11 -15 14.6 -6 15.4 2 C16.2 10 20 14 20 20 C20 27 11 28.4 0 28.4 C-11 28.4 -20 27 -20 20 C-20 14 -16.2 10 -15.4 2 C-14.6 -6 -11 -15 0 -15Z';
const seated = art(
  [-29, -17, 58, 48],
  shape(
    'dog-seated',
    SEATED,
    tan.base,
    OUTLINE,
    `${rim(SEATED, tan.shade, 5)}<ellipse cy="2" rx="12.6" ry="14" fill="${white.base}"/><ellipse cy="21" rx="7" ry="12" fill="${white.shade}"/>`,
  ) +
    mirrored(
      `<path d="M10 27.6 C23 31 27.6 23 26.4 15.4 C25 7.4 16.4 5 11 11" fill="${tan.base}" stroke="${OUTLINE}" stroke-width=".85"/>
      <path d="M17 11.6 Q21.4 11.4 23 16" fill="none" stroke="${tan.light}" stroke-width="2" opacity=".6"/>`,
    ),
);
const chest = art(
  [-17, -10, 34, 26],
  `<path d="M-9 -4 H9 L7 7 L0 13 L-7 7Z" fill="${white.base}"/>
  <path d="M-4.6 9.6 l2 .2 L0 13 l2.6 -3.2 l2 -.2" fill="none" stroke="${OUTLINE}" stroke-width=".6"/>
  <path d="M-13 -4.6 Q0 6 13 -4.6" fill="none" stroke="${collar.outline}" stroke-width="5"/>
  <path d="M-13 -4.6 Q0 6 13 -4.6" fill="none" stroke="${collar.base}" stroke-width="3.6"/>${tag(0, 4.8, 2.8)}`,
);

const SKULL =
  'M0 -19 C11 -19 19 -12 20 -1 C21 10 13 18.6 0 18.6 C-13 18.6 -21 10 -20 -1 C-19 -12 -11 -19 0 -19Z';
const skull = art(
  [-22, -21, 44, 42],
  shape(
    'dog-skull',
    SKULL,
    tan.base,
    OUTLINE,
    `${rim(SKULL, tan.shade, 4.5, 0.45)}<ellipse cy="-5" rx="13" ry="9.5" fill="${tan.light}" opacity=".4"/>
    <path d="M0 -21 C5 -21 4.6 -12 3 -6 C2 0 4 5 9 10 L12 20 H-12 L-9 10 C-4 5 -2 0 -3 -6 C-4.6 -12 -5 -21 0 -21Z" fill="${white.base}"/>`,
    0.9,
  ),
);

/** It hangs from (0, 0). */
const EAR =
  'M-3.4 -1.6 C1 -5.4 7.4 -2 9.6 6 C11.6 13 12 22 7 26 C2.6 29.4 -3 26 -3.6 19 C-4 13 -1.6 9 -3 4 Q-4.4 0 -3.4 -1.6Z';
const ear = art(
  [-6, -6, 19, 36],
  shape(
    'dog-ear',
    EAR,
    brown.base,
    brown.outline,
    `${rim(EAR, brown.shade, 3.6, 0.7)}<path d="M2.4 1.6 Q6.4 7 6.6 16" fill="none" stroke="${brown.light}" stroke-width="2.2" opacity=".45"/>`,
    0.9,
  ),
);

/** Its top has no outline, so that it runs into the blaze. */
const JOWLS =
  'M-10.6 -4 C-13.4 1 -11.4 7.4 -5.6 7.6 Q-1.6 7.6 0 5.2 Q1.6 7.6 5.6 7.6 C11.4 7.4 13.4 1 10.6 -4';
const muzzle = art(
  [-14, -12, 28, 22],
  `<path d="${JOWLS} C8 -8 4 -8 3 -11 H-3 C-4 -8 -8 -8 -10.6 -4Z" fill="${white.base}"/>
  <path d="${JOWLS} M0 5.2 V1" fill="none" stroke="${OUTLINE}" stroke-width=".85"/>
  ${mirrored(`<g fill="${tan.base}"><circle cx="6" cy="2" r=".55"/><circle cx="8.2" cy=".8" r=".55"/><circle cx="7.8" cy="3.6" r=".55"/></g>`)}`,
);
const nose = art(
  [-6, -5, 12, 10],
  `<path d="M0 -3.3 C3.4 -3.3 5 -2.4 4.8 -.6 C4.6 1.6 1.8 3.6 0 3.6 C-1.8 3.6 -4.6 1.6 -4.8 -.6 C-5 -2.4 -3.4 -3.3 0 -3.3Z" fill="${PALETTE.ink}"/>
  <ellipse cx="-1" cy="-1.6" rx="2" ry=".85" fill="#fff" opacity=".65"/>`,
);
const jaw = art(
  [-10, -2, 20, 15],
  `<path d="M-8.4 0 C-8.4 15 8.4 15 8.4 0Z" fill="${white.base}" stroke="${OUTLINE}" stroke-width=".85"/>
  <path d="M-6.6 0 C-6.6 12 6.6 12 6.6 0Z" fill="#7e2f42"/>`,
);
const tongue = art(
  [-6, -1, 12, 15],
  `<path d="M-3.6 1 Q0 -.6 3.6 1 C5.6 9 4 12.6 0 12.6 C-4 12.6 -5.6 9 -3.6 1Z" fill="${pink.base}" stroke="${pink.outline}" stroke-width=".6"/>
  <path d="M0 2 V8" stroke="${pink.shade}" stroke-width=".7"/>`,
);
const brow = art([-4, -3, 8, 6], `<ellipse rx="2.6" ry="1.35" fill="${brown.base}"/>`);
const dribble = art(
  [-3, -1, 6, 14],
  `<path d="M-1 0 Q0 4 -1.9 8.6 C-3 13 3 13 1.9 8.6 Q0 4 1 0Z" fill="#c4e8fa" stroke="#6aaed6" stroke-width=".5"/><circle cx="-.6" cy="9.6" r=".6" fill="#fff"/>`,
);
const eyes = eyesOf('#a9692f', tan.base);

export const DOG_COSTUME: Costume = {
  breed: DOG,
  body,
  bodyShadow: softShadow(BODY_BOX, BODY),
  seated,
  chest,
  shoulder,
  haunch,
  leg,
  tail,
  tailShadow: softShadow(TAIL_BOX, TAIL),
  skull,
  paw: pawOf(DOG.feet.radius, white, OUTLINE),
  drawHead(face, pose) {
    // As it lowers its head, its muzzle swings out in front of its skull.
    const level = 1 - pose.tip;
    const snout = face.at(0, 9.6 + 8.4 * level);
    face.wear(skull);
    const between = face.at(0, -1.4 + 7 * level);
    drawEyes(between, eyes, pose, 8.6, 1.08);
    for (const side of SIDES) {
      const raised = 1.6 * pose.surprise + 0.8 * pose.pleading;
      between.at(side * 8.2, -7.4 - raised, side * (0.15 + 0.45 * pose.pleading)).wear(brow);
    }
    snout.at(0, 3).wear(jaw, 1, (0.55 + 0.55 * pose.mouth) * (1 - 0.45 * level));
    snout.at(0, 5, 0.5 * pose.flop).wear(tongue, 1, pose.tongue * (1 - 0.2 * level));
    snout.at(9, 5).wear(dribble, 1, pose.drool);
    snout.wear(muzzle, 1 - 0.12 * level);
    snout.at(0, -2 + 6.4 * level).wear(nose);
    for (const side of SIDES) {
      const { x, y, angle } = DOG.earAt(pose, side);
      face.at(x, y, angle).wear(ear, side, 1 - 0.1 * level);
    }
  },
};
