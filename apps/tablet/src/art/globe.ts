import { art, PALETTE, tones } from '@splodge/view';

const sea = tones(PALETTE.teal);

export const globe = art(
  [-22, -22, 44, 44],
  `<circle r="19" fill="${sea.shade}"/><circle cx="-1.5" cy="-1.5" r="16.5" fill="${sea.base}"/>
  <path d="M0 -19 C-13 -11 -13 11 0 19 C13 11 13 -11 0 -19 V19 M-17 -7 H17 M-17 7 H17"
    fill="none" stroke="${PALETTE.cream}" stroke-width="1.8"/>
  <circle r="19" fill="none" stroke="${sea.outline}" stroke-width="2"/>`,
);
