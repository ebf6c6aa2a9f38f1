import type { Pose } from '@splodge/kernel';
import { type Art, art, type Joint, PALETTE, type Tones, tones } from '@splodge/view';
import type { Build } from '../anatomy';
import type { Breed } from '../breed';
import type { PetField } from '../figures';

export type PetPose = Pose<PetField>;

/** One breed's pictures. The body, the tail and a paw lie along +x; a face and a seated body are drawn upright. */
export interface Costume {
  readonly breed: Breed;
  readonly body: Art;
  readonly bodyShadow: Art;
  /** It stands out round the body when its fur is on end. */
  readonly bristles?: Art;
  /** Its front and its haunches, when it sits up. (0, 0) is the middle of its spine. */
  readonly seated: Art;
  /** Its bib and its collar, which lie over the tops of its forelegs. */
  readonly chest: Art;
  /** These are its right ones. They fade into its back. */
  readonly shoulder: Art;
  readonly haunch: Art;
  /** From (0, 0) to its paw at (`LEG`, 0). */
  readonly leg: Art;
  /** Its root is at (0, 0). */
  readonly tail: Art;
  readonly tailShadow: Art;
  readonly skull: Art;
  readonly paw: Art;
  drawHead(face: Joint, pose: PetPose): void;
}

/** Its right half, and that mirrored. */
export const mirrored = (half: string): string => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** One side of a body, and that mirrored across its spine. */
export const bothFlanks = (half: string): string => `${half}<g transform="scale(1 -1)">${half}</g>`;

/** A filled shape with things painted inside it, and its outline over them. */
export function shape(
  id: string,
  path: string,
  fill: string,
  outline: string,
  inside: string,
  width = 0.85,
): string {
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><path d="${path}" fill="${fill}"/>
    <g clip-path="url(#${id})">${inside}</g><path d="${path}" fill="none" stroke="${outline}" stroke-width="${width}"/>`;
}

/** A band of shade just inside an outline, which makes a flat shape round. */
export const rim = (path: string, colour: string, width: number, opacity = 0.5): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;

/** A shoulder or a haunch: it shows on its outer side, and fades out over the `fade` cells from its middle. */
export function muscle(box: Art['box'], fade: number, picture: string): Art {
  const [x, y, width, height] = box;
  const rect = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  return art(
    box,
    `<linearGradient id="inwards" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-1" y2="${fade}"><stop stop-color="#000"/><stop offset="1" stop-color="#fff"/></linearGradient>
    <mask id="fade" maskUnits="userSpaceOnUse" ${rect}><rect ${rect} fill="url(#inwards)"/></mask><g mask="url(#fade)">${picture}</g>`,
  );
}

const brass = tones(PALETTE.yellow);
/** The disc on a collar. */
export const tag = (x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${brass.base}" stroke="${brass.outline}" stroke-width=".55"/>
  <circle cx="${x - 0.3 * radius}" cy="${y - 0.3 * radius}" r="${0.3 * radius}" fill="#fff"/>`;

/** Cells. The picture of a leg is this long, and is stretched to fit. */
export const LEG = 18;

/** It tapers to a wrist, and has no outline at the top, where it joins the body. */
export function legOf(radius: number, fur: Tones, marks = ''): Art {
  const [top, wrist] = [1.02 * radius, 0.74 * radius];
  const side = `M2 ${top} C7 ${top} 10 ${wrist} ${LEG} ${wrist}`;
  const path = `${side} V${-wrist} C10 ${-wrist} 7 ${-top} 2 ${-top} Q-5 0 2 ${top}Z`;
  const edge = `<path d="${side}" fill="none" stroke="${fur.outline}" stroke-width=".85"/>`;
  return art(
    [-3, -top - 1, LEG + 4, 2 * top + 2],
    `<clipPath id="leg"><path d="${path}"/></clipPath><path d="${path}" fill="${fur.base}"/>
    <g clip-path="url(#leg)">${marks}${bothFlanks(rim(side, fur.shade, 2.4, 0.4))}</g>${bothFlanks(edge)}`,
  );
}

/** A shadow that can bend with its part, as the renderer's own cannot. */
export function softShadow(box: Art['box'], path: string): Art {
  return art(
    box,
    `<filter id="soft" x="-30%" y="-60%" width="160%" height="220%"><feGaussianBlur stdDeviation="1.3"/></filter>
    <path d="${path}" fill="#3d2438" filter="url(#soft)"/>`,
  );
}

/** Tufts along both flanks and round the rump, for a body so many cells wide each way. */
export function bristlesOf(
  { rump, shoulder }: Build,
  width: number,
  fur: Tones,
  box: Art['box'],
): Art {
  let path = `M${shoulder + 6} 0 V${width - 3}`;
  for (let x = shoulder + 2; x > rump + 12; x -= 5.5)
    path += ` Q${x + 2} ${width + 2.5} ${x - 3} ${width + 3.6} Q${x - 1.6} ${width + 1} ${x - 2.7} ${width - 0.5}`;
  path += ` L${rump + 5} ${width + 1} L${rump + 6} ${width - 5} L${rump - 1} ${width - 6} L${rump + 3} 0`;
  return art(
    box,
    bothFlanks(`<path d="${path}" fill="${fur.base}" stroke="${fur.outline}" stroke-width=".8"/>`),
  );
}

/** Toes towards +x, in a box of radius 1. */
export const PAW =
  'M-1.05 0 C-1.05 -.6 -.5 -.92 .1 -.92 C.55 -.95 .9 -.7 .88 -.36 C1.14 -.26 1.14 .26 .88 .36 C.9 .7 .55 .95 .1 .92 C-.5 .92 -1.05 .6 -1.05 0Z';
export const TOES = 'M.88 -.36 L.42 -.3 M.88 .36 L.42 .3';

export function pawOf(radius: number, fur: Tones, outline: string): Art {
  const inside = rim(PAW, fur.shade, 0.4, 0.35);
  const toes = `<path d="${TOES}" stroke="${outline}" stroke-width="${0.6 / radius}"/>`;
  return art(
    [-1.3 * radius, -1.2 * radius, 2.6 * radius, 2.4 * radius],
    `<g transform="scale(${radius})">${shape('paw', PAW, fur.base, outline, inside, 0.8 / radius)}${toes}</g>`,
  );
}
