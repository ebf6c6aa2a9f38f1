import { type Art, art, blend, gouache, PALETTE, tones } from '@splodge/view';
import type { Vessel } from '../vessels';
import type { VesselLook } from './looks';
import { radiusAt, sidePath } from './profile';

/** How round a circle looks in a picture on the shelf. */
const DIP = 0.3;

/** Its picture for the shelf: from the side, with its drink in it. */
export function vesselIcon({ height, radius, colour, served }: Vessel, look: VesselLook): Art {
  const { profile, base, lining, handle, wall } = look;
  const { outline } = tones(base);
  const side = sidePath(profile, height, DIP);
  const rim = radiusAt(profile, height);
  const right = handle ? handle.out + handle.radius + handle.thick : radius + 1;
  const half = Math.max(height + 2 * DIP * radius + 6, radius + right + 6) / 2;
  const pen = half / 17;
  const ring = (stroke: string, width: number): string =>
    handle
      ? `<circle cx="${handle.out}" cy="${-handle.up}" r="${handle.radius}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`
      : '';
  const level = look.brim * (0.25 + 0.75 * served);
  const behindGlass = lining
    ? ''
    : `<rect x="-20" y="${-level}" width="40" height="70" fill="${colour}"/>
      <ellipse cy="${-level}" rx="${radiusAt(profile, level)}" ry="${DIP * radiusAt(profile, level)}" fill="${tones(colour).light}"/>`;
  const inMouth = lining && served > 0 ? colour : blend(lining ?? base, '#4a2450', 0.25);
  const shine = [0.18, 0.4, 0.62].map(
    (share) => `${-0.62 * radiusAt(profile, share * height)} ${-share * height}`,
  );
  return art(
    [(right - radius) / 2 - half, -height / 2 - half, 2 * half, 2 * half],
    `<clipPath id="side"><path d="${side}"/></clipPath>
    ${ring(outline, 2 * (handle?.thick ?? 0) + 1.6 * pen)}${ring(base, 2 * (handle?.thick ?? 0) - 0.4 * pen)}
    <path d="${side}" fill="${base}"/>
    <g clip-path="url(#side)">${behindGlass}${look.marks}
      <path d="M-30-70H30V20H-30Z${side}" transform="translate(${-0.3 * radius} 0)" fill="#4a2450" fill-rule="evenodd" opacity=".18"/>
      <path d="M${shine.join('L')}" fill="none" stroke="#fff" stroke-width="${1.5 * pen}" opacity="${0.55 * look.gloss}"/>
    </g>
    <path d="${side}" fill="none" stroke="${outline}" stroke-width="${pen}"/>
    <ellipse cy="${-height}" rx="${rim}" ry="${DIP * rim}" fill="${lining ?? tones(base).light}" stroke="${outline}" stroke-width="${pen}"/>
    <ellipse cy="${0.3 - height}" rx="${rim - 2 * wall - 0.6}" ry="${DIP * rim - wall - 0.4}" fill="${inMouth}"/>`,
  );
}

/** Its outline lying along x with its middle at (0, 0), for its shadow. */
export function lyingOutline({ height, radius }: Vessel, { profile }: VesselLook): Art {
  const box = [-height / 2 - 3, -radius - 2, height + 6, 2 * radius + 4] as const;
  return art(
    box,
    `<path d="${sidePath(profile, height, 0.1)}" transform="translate(${-height / 2} 0) rotate(90)"/>`,
  );
}

const LID = tones(PALETTE.red);
const RIDGES = [-4, -2.2, 0, 2.2, 4].map(
  (x) => `M${x} ${Math.sqrt(1 - (x * x) / 30) * 4.3 - 0.6}v1.5`,
);

/** A bottle's screw top, seen as a standing container is. */
export const LID_ART: Art = art(
  [-7, -7, 14, 14],
  `<path d="M-5.5-1.300V1.300A5.5 4.6 0 0 0 5.5 1.300V-1.300Z" fill="${LID.shade}" stroke="${LID.outline}" stroke-width=".6"/>
  <path d="${RIDGES.join('')}" stroke="${LID.outline}" stroke-width=".45" opacity=".7"/>
  <ellipse cy="-1.3" rx="5.5" ry="4.6" fill="${LID.base}" stroke="${LID.outline}" stroke-width=".6"/>
  <ellipse cy="-1.3" rx="2.3" ry="1.9" fill="${PALETTE.cream}"/>
  <path d="M-4.1-2.100A4.2 3.4 0 0 1-1.3-4.6" fill="none" stroke="${LID.light}" stroke-width=".9"/>`,
);

/** It is shown over a bottle's neck, since alone it looks like a bead. */
export const LID_ICON: Art = art(
  [0, 0, 64, 64],
  gouache(
    'M23 33h18v9c0 6 12 7 12 20H11c0-13 12-14 12-20z',
    '#d9eef5',
    '<path d="M8 52h48v12H8z" fill="#54240f"/><path d="M22 39l20-2M22 43l20-2" stroke="#7f9bb0" stroke-width="1.8"/>',
  ) +
    `<g transform="rotate(-12 32 16)">${gouache(
      'M14 9q0-5 18-5t18 5v14q0 5-18 5t-18-5z',
      LID.base,
      `<ellipse cx="32" cy="8" rx="18" ry="5" fill="${LID.light}"/><path d="M19 15v8M25 17v8M32 17v8M39 17v8M45 15v8" stroke="${LID.outline}" stroke-width="1.6"/>`,
    )}</g>`,
);
