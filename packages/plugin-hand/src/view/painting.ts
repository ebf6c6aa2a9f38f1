import { lerp } from '@splodge/math';
import { type Art, art, artFor, blend, PALETTE, tones } from '@splodge/view';
import { INDEX_TIP } from '../anatomy';

const SKIN = PALETTE.skin;
const SKIN_LIGHT = blend(SKIN, '#fff0dc', 0.45);
const SKIN_SHADE = blend(SKIN, '#c9664f', 0.3);
const SKIN_LINE = blend(SKIN, '#7c3528', 0.68);
const NAIL = '#fbdccd';
const SLEEVE = tones(PALETTE.teal);
const CUFF = tones(PALETTE.yellow);
const LINE = 1.9;
const BOX: Art['box'] = [-52, -66, 96, 138];

type Point = readonly [number, number];

interface Finger {
  readonly root: Point;
  readonly width: number;
  /** Where its end is on the flat hand, and when the hand points. */
  readonly flat: Point;
  readonly curled: Point;
}

const TIP: Point = [INDEX_TIP.x, INDEX_TIP.y];
/** From the bottom of the pile up: little finger, ring, middle, thumb, index. */
const FINGERS: readonly Finger[] = [
  { root: [17, -4], width: 12, flat: [31, -31], curled: [21, -13] },
  { root: [9, -12], width: 13.5, flat: [16, -47], curled: [11, -20] },
  { root: [-2, -14], width: 14, flat: [-2, -54], curled: [-1, -23] },
  { root: [-12, 15], width: 15.5, flat: [-38, -5], curled: [-26, -2] },
  { root: [-13.5, -10], width: 13.5, flat: TIP, curled: TIP },
];
const BACK = 'M-19-14Q-12-21 0-21Q18-20 22-6Q24 16 14 29V38H-13V29Q-23 20-26 6Q-18 0-19-14Z';

/** Poses from pointing to flat. Each is a texture, so there are few. */
const POSES = 6;

function endOf({ flat, curled }: Finger, flatness: number): Point {
  return [lerp(curled[0], flat[0], flatness), lerp(curled[1], flat[1], flatness)];
}

/** Draws `marks` at a finger's end, with the finger running down from there. */
function atEnd(finger: Finger, flatness: number, marks: string): string {
  const [x, y] = endOf(finger, flatness);
  const degrees = (Math.atan2(x - finger.root[0], finger.root[1] - y) * 180) / Math.PI;
  return `<g transform="translate(${x} ${y}) rotate(${degrees})">${marks}</g>`;
}

/** The hand's whole shape in one colour, grown by so many units. */
function silhouette(flatness: number, colour: string, grown: number, shift = 0): string {
  const fingers = FINGERS.map(
    (finger) =>
      `<path d="M${finger.root}L${endOf(finger, flatness)}" stroke-width="${finger.width + 2 * grown}"/>`,
  );
  return `<g stroke="${colour}" fill="${colour}" transform="translate(${shift} ${shift})">
    <path d="${BACK}" stroke-width="${4 + 2 * grown}"/>${fingers.join('')}</g>`;
}

function isStraight(finger: Finger, flatness: number): boolean {
  return flatness > 0.5 || finger.flat === finger.curled;
}

function details(finger: Finger, flatness: number): string {
  const half = finger.width / 2;
  const marks = isStraight(finger, flatness)
    ? `<rect x="${2.9 - half}" y="-4.4" width="${finger.width - 5.8}" height="8.4" rx="3.6" fill="${NAIL}" stroke="${SKIN_SHADE}" stroke-width=".9"/>
       <path d="M-2.6 14q2.6-1.4 5.2 0" fill="none" stroke="${SKIN_SHADE}" stroke-width="1.2"/>`
    : `<path d="M${-half} 6V0a${half} ${half} 0 0 1 ${finger.width} 0" fill="none" stroke="${SKIN_LINE}" stroke-width="1.1" opacity=".55"/>`;
  return atEnd(finger, flatness, marks);
}

const ARM = `
  <path d="M-19 44Q-26 57-21 63Q0 74 22 63Q27 57 20 44Z" fill="${SLEEVE.base}" stroke="${SLEEVE.outline}" stroke-width="${LINE}"/>
  <path d="M12 47Q18 57 14 65.2L22.2 62.3Q24.6 56 20 47Z" fill="${SLEEVE.shade}"/>
  <path d="M-20.5 56Q0 64 21.5 56" fill="none" stroke="${PALETTE.cream}" stroke-width="3.4" stroke-linecap="butt"/>
  <path d="M-17 32Q0 35 18 32Q22 32 22 36V45Q22 49 18 49.5Q0 53-17 49.5Q-21 49-21 45V36Q-21 32-17 32Z" fill="${CUFF.base}" stroke="${CUFF.outline}" stroke-width="${LINE}"/>
  <path d="M-6 38v9M1 38.3v9M8 38v9M15 37v9" stroke="${CUFF.shade}" stroke-width="1.6"/>
  <path d="M-14 37v9" stroke="${CUFF.light}" stroke-width="3"/>`;

function paintHand(flatness: number): Art {
  return art(
    BOX,
    `<g id="skin">
      ${silhouette(flatness, SKIN_LINE, LINE)}
      ${silhouette(flatness, SKIN_SHADE, 0)}
      ${silhouette(flatness, SKIN, -1.4, -0.95)}
      <path d="M-13-4Q-3-9 7-6Q-6 0-7 17Q-15 10-13-4Z" fill="${SKIN_LIGHT}" opacity=".75"/>
      <path d="M-13-11q1.5-1.4 3 0M-3-13q1.5-1.4 3 0M7-11.5q1.5-1.4 3 0M15.5-6q1.5-1.2 3 .4" fill="none" stroke="${SKIN_SHADE}" stroke-width="1.4"/>
      <path d="M-13 30Q0 33 14 30" fill="none" stroke="${SKIN_SHADE}" stroke-width="4"/>
      ${FINGERS.map((finger) => details(finger, flatness)).join('')}
    </g>
    <g id="sleeve">${ARM}</g>`,
  );
}

/** White paint on the ends of the fingers that touch, to be tinted. */
function paintStain(flatness: number): Art {
  const dips = FINGERS.filter((finger) => isStraight(finger, flatness)).map((finger) => {
    const half = finger.width / 2 + 0.6;
    const dip = `M${-half} 7V0a${half} ${half} 0 0 1 ${2 * half} 0V5q-2 6-${half * 0.8} 2t-${half * 1.2} 0Z`;
    return atEnd(finger, flatness, `<path d="${dip}" fill="#fff"/>`);
  });
  return art(BOX, dips.join(''));
}

function posed(paint: (flatness: number) => Art): (flatness: number) => Art {
  const pose = artFor((step: number) => paint(step / (POSES - 1)));
  return (flatness) => pose(Math.round(flatness * (POSES - 1)));
}

/** The back of a child's right hand, from pointing at 0 to flat at 1. */
export const handArt: (flatness: number) => Art = posed(paintHand);
export const stainArt: (flatness: number) => Art = posed(paintStain);
