// A ginger tabby with white socks. Every part is lit along its middle, so it can turn any way.
import { type Art, art, PALETTE, SIDES, tones } from '@splodge/view';
import { CAT } from '../cat/numbers';
import {
  bothFlanks,
  bristlesOf,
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

const fur = { ...tones('#f6a24a'), shade: '#dd7f3a', outline: '#8f4a2c' };
const STRIPE = '#d5702c';
const cream = tones('#fff4e2');
const pink = tones('#f59aa6');
const collar = tones(PALETTE.teal);

/** A tapering stripe that runs out from (x, y) across a body or a tail. */
const stripe = (x: number, width: number, reach: number, lean = -2): string =>
  `<path d="M${x - width} -.1 Q${x - width} ${0.6 * reach} ${x + lean} ${reach} Q${x + width} ${0.55 * reach} ${x + width} -.1Z" fill="${STRIPE}"/>`;

const BODY_BOX: Art['box'] = [-44, -20, 72, 40];
const BODY = `M26 0 C26 5 22 8.4 15 9 C9 9.6 6 11.4 0 11.4 C-7 11.4 -9 10.2 -15 10.2 C-21 10.2 -23 11.6 -28 11.4 C-35.6 11 -39.5 6 -39.5 0
  C-39.5 -6 -35.6 -11 -28 -11.4 C-23 -11.6 -21 -10.2 -15 -10.2 C-9 -10.2 -7 -11.4 0 -11.4 C6 -11.4 9 -9.6 15 -9 C22 -8.4 26 -5 26 0Z`;

const body = art(
  BODY_BOX,
  shape(
    'cat-body',
    BODY,
    fur.base,
    fur.outline,
    `${rim(BODY, fur.shade, 4)}<ellipse cx="-13" rx="22" ry="4.4" fill="${fur.light}" opacity=".55"/>
    ${bothFlanks(stripe(-32, 1.4, 5, -2) + stripe(-25.5, 1.7, 6) + stripe(-18.5, 1.8, 8.4) + stripe(-11.5, 1.8, 8.4, -1.5) + stripe(-4.5, 1.6, 6, -1) + stripe(2, 1.4, 5, -1))}
    <path d="M15 -11 Q8 0 15 11" fill="none" stroke="${collar.outline}" stroke-width="4.2"/>
    <path d="M15 -11 Q8 0 15 11" fill="none" stroke="${collar.base}" stroke-width="2.9"/>`,
  ),
);

const TAIL_BOX: Art['box'] = [0, -8, 50, 16];
const TAIL = 'M0 -4 C14 -3.4 28 -4.6 41 -4.4 C47.6 -4.2 47.6 4.2 41 4.4 C28 4.6 14 3.4 0 4';
const tail = art(
  TAIL_BOX,
  `<clipPath id="cat-tail"><path d="${TAIL}"/></clipPath><path d="${TAIL}" fill="${fur.base}"/>
  <g clip-path="url(#cat-tail)"><path d="M9 -6 q2 6 0 12 M17 -6 q2 6 0 12 M25 -6 q2 6 0 12 M33 -6 q2 6 0 12" fill="none" stroke="${STRIPE}" stroke-width="3"/>
  <path d="M39 -6 l1.4 3 l-2 1.6 l2 1.6 l-1.8 1.8 l1.4 4 H50 V-6Z" fill="${cream.base}"/></g>
  <path d="M3 -3.9 C14 -3.4 28 -4.6 41 -4.4 C47.6 -4.2 47.6 4.2 41 4.4 C28 4.6 14 3.4 3 3.9" fill="none" stroke="${fur.outline}" stroke-width=".85"/>`,
);

const HAUNCH =
  'M-12.5 -2 C-12 -7 -5 -8 1 -8 C7 -8 11 -4 11 1 C11 5.6 7.4 7.8 3 7.8 C-4 7.8 -11 3.6 -12.5 -2Z';
const haunch = muscle(
  [-14, -2, 27, 11],
  2.5,
  shape(
    'cat-haunch',
    HAUNCH,
    fur.base,
    fur.outline,
    `${rim(HAUNCH, fur.shade, 3.5)}
    <g transform="translate(0 8) scale(1 -1)">${stripe(-4, 1.4, 7, 1)}${stripe(2.6, 1.4, 7, 0)}</g>`,
  ),
);
const SHOULDER = 'M-9 0 C-9 -5 -4 -7 1 -7 C6 -7 11 -4 11 0 C10 3.6 4 6 -1 6 C-6 6 -9 4 -9 0Z';
const shoulder = muscle(
  [-10, -2, 22, 9],
  3,
  shape(
    'cat-shoulder',
    SHOULDER,
    fur.base,
    fur.outline,
    `${rim(SHOULDER, fur.shade, 3)}<g transform="translate(0 6.2) scale(1 -1)">${stripe(0, 1.3, 5, 0)}</g>`,
  ),
);
const leg = legOf(
  CAT.feet.radius,
  fur,
  `<path d="M6 -6 q1.4 6 0 12 M10.4 -6 q1.4 6 0 12" fill="none" stroke="${STRIPE}" stroke-width="1.7"/>
  <path d="M14.4 -6 q-2 6 0 12 H20 V-6Z" fill="${cream.base}"/>`,
);

const SEATED =
  'M0 -12 C8 -12 10 -5 10.6 1 C11.4 7 15 10 15 15 C15 20 8 21.4 0 21.4 C-8 21.4 -15 20 -15 15 C-15 10 -11.4 7 -10.6 1 C-10 -5 -8 -12 0 -12Z';
const seated = art(
  [-22, -14, 44, 37],
  shape(
    'cat-seated',
    SEATED,
    fur.base,
    fur.outline,
    `${rim(SEATED, fur.shade, 4)}<ellipse cy="17" rx="5" ry="9" fill="${fur.shade}"/>`,
  ) +
    mirrored(
      `<path d="M7 20.6 C17 23 20.6 17 19.6 11.4 C18.6 5.4 12 3.4 8 8" fill="${fur.base}" stroke="${fur.outline}" stroke-width=".85"/>
      <path d="M18.6 9.4 Q15 9 12.6 11 Q16 11.6 19.2 11.6Z M19.3 14 Q16 13.6 14 15 Q16.6 16 19 16Z" fill="${STRIPE}"/>`,
    ),
);
const chest = art(
  [-12, -8, 24, 22],
  `<path d="M-7.6 -5 H7.6 C8 0 6.4 3 4.6 4.6 L4.4 6.8 L2.6 6.4 Q1.6 9 0 10.6 Q-1.6 9 -2.6 6.4 L-4.4 6.8 L-4.6 4.6 C-6.4 3 -8 0 -7.6 -5Z" fill="${cream.base}"/>
  <path d="M-9 -3.6 Q0 3 9 -3.6" fill="none" stroke="${collar.outline}" stroke-width="3.8"/>
  <path d="M-9 -3.6 Q0 3 9 -3.6" fill="none" stroke="${collar.base}" stroke-width="2.5"/>${tag(0, 2.6, 2.2)}`,
);

const SKULL = `M0 -14 C8 -14 15 -10 16.6 -2.5 L19.4 .6 L17.4 1.6 L19.6 5 L16.6 5.6 L17.2 8.4 L14.2 8.8 C11 12.8 6 14.4 0 14.4
  C-6 14.4 -11 12.8 -14.2 8.8 L-17.2 8.4 L-16.6 5.6 L-19.6 5 L-17.4 1.6 L-19.4 .6 L-16.6 -2.5 C-15 -10 -8 -14 0 -14Z`;
const skull = art(
  [-21, -16, 42, 32],
  shape(
    'cat-skull',
    SKULL,
    fur.base,
    fur.outline,
    `${rim(SKULL, fur.shade, 3.5, 0.4)}<ellipse cy="-3" rx="11" ry="7.5" fill="${fur.light}" opacity=".5"/>
    ${mirrored(`<path d="M20 -2.6 Q15 -2 12.6 0 Q16 .2 20 0Z M20 2.4 Q16 2.2 13.6 3.6 Q17 4.6 20 4.6Z" fill="${STRIPE}"/>`)}`,
  ),
);
const forehead = art(
  [-8, -1, 16, 11],
  `<path d="M-1.3 0 Q0 -1 1.3 0 Q1.3 5 0 8.4 Q-1.3 5 -1.3 0Z" fill="${STRIPE}"/>
  ${mirrored(`<path d="M3.6 .4 Q5 -.4 6 1 Q5.4 4.4 3.6 6.4 Q3.2 3.4 3.6 .4Z" fill="${STRIPE}"/>`)}`,
);

/** Its root is at (0, 0). It has no outline there, where it joins the head. */
const EAR = 'M-6.4 1 C-5.4 -5 -2.4 -10.6 .4 -12.6 Q1.4 -13.2 2.2 -12.2 C4.8 -9 6.4 -4 6.2 1.6';
const ear = art(
  [-8, -15, 16, 20],
  `<path d="${EAR} Q0 5 -6.4 1Z" fill="${fur.base}"/><path d="${EAR}" fill="none" stroke="${fur.outline}" stroke-width=".85"/>
  <path d="M-3.4 .4 C-2.8 -3.6 -1 -7.4 1 -9.4 C2.8 -6.6 3.8 -3 3.6 .8 Q0 -.6 -3.4 .4Z" fill="${pink.base}"/>
  <path d="M-2.2 .4 L-1 -3 L-.1 -.8 L1.2 -3.8 L2.4 .6 Q0 0 -2.2 .4Z" fill="${cream.base}"/>`,
);

const bib = art(
  [-11, -10, 22, 19],
  `<path d="M0 -8.6 C1.4 -8.6 1.4 -3.6 4.4 -2.4 C8.6 -1.4 9.6 1.4 8.6 3.6 C7.4 6.4 3.6 7.2 0 7.2 C-3.6 7.2 -7.4 6.4 -8.6 3.6 C-9.6 1.4 -8.6 -1.4 -4.4 -2.4 C-1.4 -3.6 -1.4 -8.6 0 -8.6Z" fill="${cream.base}"/>`,
);
const muzzle = art(
  [-25, -6, 50, 14],
  `${mirrored(`<path d="M0 0 V1.2 C.4 3.4 3.4 3.6 4.2 1.6" fill="none" stroke="${fur.outline}" stroke-width=".75"/>
  <path d="M8 -.4 Q15 -2.6 23 -1.8 M8.4 1.2 Q16 .8 23.4 3 M8 2.8 Q14 3.6 20 6.8" fill="none" stroke="${fur.outline}" stroke-width=".38"/>`)}
  <path d="M-2.2 -2.2 Q0 -3 2.2 -2.2 Q2.6 -1.4 .5 .3 Q0 .6 -.5 .3 Q-2.6 -1.4 -2.2 -2.2Z" fill="#ee7488" stroke="${pink.outline}" stroke-width=".45"/>`,
);
const mouth = art(
  [-4, -1, 8, 8],
  `<path d="M-3 1.2 Q-1 1.6 0 0 Q1 1.6 3 1.2 C3 7.2 -3 7.2 -3 1.2Z" fill="#8c3548" stroke="${fur.outline}" stroke-width=".5"/>
  <ellipse cy="4.3" rx="1.7" ry="1.2" fill="${pink.base}"/><path d="M-2.6 1.4 l.6 1.4 l.6 -1.5Z M2.6 1.4 l-.6 1.4 l-.6 -1.5Z" fill="#fff"/>`,
);
const tongue = art(
  [-3, -1, 6, 7],
  `<path d="M-1.8 .4 Q0 -.6 1.8 .4 C2.4 6.4 -2.4 6.4 -1.8 .4Z" fill="${pink.base}" stroke="${pink.outline}" stroke-width=".45"/>`,
);
const blush = art([-4, -3, 8, 6], `<ellipse rx="2.8" ry="1.7" fill="#f2707c" opacity=".5"/>`);
const frown = art(
  [-13, -4, 26, 8],
  mirrored(`<path d="M3.2 1.6 L10.6 -1.8" stroke="${fur.outline}" stroke-width="1.3"/>`),
);
const eyes = eyesOf('#8fd05a', fur.base);

export const CAT_COSTUME: Costume = {
  breed: CAT,
  body,
  bodyShadow: softShadow(BODY_BOX, BODY),
  bristles: bristlesOf(CAT.build, 13.5, fur, BODY_BOX),
  seated,
  chest,
  shoulder,
  haunch,
  leg,
  tail,
  tailShadow: softShadow(TAIL_BOX, TAIL),
  skull,
  paw: pawOf(CAT.feet.radius, cream, fur.outline),
  drawHead(face, pose) {
    // As it lowers its head, its face slides forward over the ball of its skull.
    const level = 1 - pose.tip;
    const flat = Math.max(0, -pose.ears);
    face.wear(skull);
    for (const side of SIDES) {
      const { x, y, angle } = CAT.earAt(pose, side);
      face.at(x, y, angle).wear(ear, side, 1 + 0.08 * pose.ears - 0.14 * level);
    }
    face.at(0, -13 + 4 * level).wear(forehead, 1, 1 + 0.15 * level);
    const snout = face.at(0, 6.4 + 5.6 * level);
    snout.wear(bib, 1 - 0.15 * level, 1 - 0.6 * level);
    for (const side of SIDES)
      face.at(side * (11.4 - 1.5 * level), 6.4 + 3 * level).wear(blush, 1, 1, pose.tip);
    drawEyes(face.at(0, 0.6 + 5.4 * level), eyes, pose, 7.4, 1);
    face.at(0, -4 + 5.4 * level).wear(frown, 1, 1, 2 * (flat * pose.bristle) - 1);
    snout.at(0, 1.4).wear(mouth, 0.7 + 0.4 * pose.mouth, pose.mouth * (1 - 0.5 * level));
    snout.at(0, 2.2).wear(tongue, 1, pose.tongue);
    snout.at(0, 1.2 * level).wear(muzzle, 1, 1 - 0.35 * level);
  },
};
