import { colourNumber, uprightView, type View } from '@splodge/view';
import { SLAP } from '../figures';
import { drawHand } from './draw';
import { handArt } from './painting';
import { VOICES } from './voices';
import { words } from './words';

/** Cells above the paper: following a mouse, and resting on a thing that it holds. */
const HOVERING = 10;
const HOLDING = 6;

export const handView: View = {
  id: 'hand',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    {
      id: 'hand',
      label: 'Hand',
      shelf: 'always',
      order: 0,
      icon: () => handArt(1),
      tool: 'hand',
      sized: true,
      dips: true,
      takesPalm: true,
    },
  ],
  tools: {
    hand(painter, { x, y, size, down, pose, colour }) {
      const dipped = colour ? 0xff000000 + colourNumber(colour) : 0;
      // A hand that holds a thing pinches it, and so leaves it in sight.
      if (down && pose < 0) drawHand(painter, { x, y, z: HOLDING, size: 0 });
      else
        drawHand(painter, { x, y, z: down ? 0 : HOVERING, size, stain: (down && pose) || dipped });
    },
  },
  figures: [
    uprightView(SLAP, (painter, { x, y, z, size, fade }) => {
      const alpha = 1 - fade * fade;
      drawHand(painter, { x, y, z: z + HOVERING * fade * fade, size, alpha, isOutOfSight: z > 0 });
    }),
  ],
  voices: VOICES,
};
