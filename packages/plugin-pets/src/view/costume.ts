import type { Pose } from '@splodge/kernel';
import { type Art, art, type Joint, type Tones } from '@splodge/view';
import type { Build } from '../anatomy';
import type { PetField } from '../figures';

export type PetPose = Pose<PetField>;

/** One breed's pictures. The body, the tail and a paw lie along +x; a face is drawn upright. */
export interface Costume {
  readonly build: Build;
  readonly body: Art;
  readonly bodyShadow: Art;
  /** It stands out round the body when its fur is on end. */
  readonly bristles?: Art;
  readonly haunch: Art;
  /** Its root is at (0, 0). */
  readonly tail: Art;
  readonly tailShadow: Art;
  readonly skull: Art;
  readonly paw: Art;
  /** Cells. */
  readonly pawRadius: number;
  readonly legs: Tones;
  /** `paint` is called when the skull has been drawn, and the face not yet. */
  drawHead(face: Joint, pose: PetPose, paint: () => void): void;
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
