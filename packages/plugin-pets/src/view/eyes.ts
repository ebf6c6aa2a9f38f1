import { type Art, art, type Joint, PALETTE, SIDES } from '@splodge/view';
import type { PetPose } from './costume';

const { ink } = PALETTE;
const BOX = [-5.5, -5.5, 11, 11] as const;

export interface Eyes {
  readonly open: Art;
  /** The fur round them, which a half-shut lid is made of. */
  readonly lid: Art;
}

const lash = (path: string): Art =>
  art(BOX, `<path d="${path}" fill="none" stroke="${ink}" stroke-width="1.15"/>`);
const asleep = lash('M-3.7 0 Q0 3.8 3.7 0');
const blissful = lash('M-3.7 1.6 Q0 -3.6 3.7 1.6');
const white = art(
  BOX,
  `<ellipse rx="4.2" ry="4.6" fill="#fff" stroke="${ink}" stroke-width=".7"/>`,
);
const pupil = art(
  BOX,
  `<circle r="2.4" fill="${ink}"/><circle cx="-.8" cy="-.9" r=".8" fill="#fff"/>`,
);

/** Large and dark, with a ring of colour low down and two glints. */
export function eyesOf(iris: string, fur: string): Eyes {
  return {
    open: art(
      BOX,
      `<ellipse rx="3.9" ry="4.3" fill="${ink}"/><ellipse cy=".35" rx="3.3" ry="3.45" fill="${iris}"/>
      <ellipse cy="-.35" rx="2.75" ry="3.1" fill="#2a2033"/>
      <circle cx="-1.2" cy="-1.5" r="1.4" fill="#fff"/><circle cx="1.3" cy="1.3" r=".62" fill="#fff" opacity=".9"/>`,
    ),
    lid: art(
      BOX,
      `<path d="M-4.4 -.2 C-4.6 -6.4 4.6 -6.4 4.4 -.2 Q0 -2.6 -4.4 -.2Z" fill="${fur}"/><path d="M-4 -.3 Q0 -2.5 4 -.3" fill="none" stroke="${ink}" stroke-width="1"/>`,
    ),
  };
}

/** Both eyes, `apart` cells each side of the joint. */
export function drawEyes(
  between: Joint,
  eyes: Eyes,
  pose: PetPose,
  apart: number,
  size: number,
): void {
  const squash = 0.8 + 0.2 * pose.tip;
  for (const side of SIDES) {
    const eye = between.at(side * apart, 0, 0, size * (1 + 0.14 * pose.pleading));
    if (pose.surprise > 0.4 || pose.crossEyed > 0.4) {
      eye.wear(white, 1.1, 1.1);
      eye.at(-side * (0.3 + 1.7 * pose.crossEyed), 1.3 * pose.crossEyed).wear(pupil);
    } else if (pose.bliss > 0.5) eye.wear(blissful);
    else if (pose.lids > 0.7 || pose.blink > 0) eye.wear(asleep);
    else {
      eye.wear(eyes.open, 1, squash);
      if (pose.lids > 0.3) eye.wear(eyes.lid, 1, squash);
    }
  }
}
