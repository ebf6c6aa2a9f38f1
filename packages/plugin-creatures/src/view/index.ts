import {
  art,
  drawMess,
  figureView,
  Joint,
  PALETTE,
  tones,
  uprightView,
  type View,
} from '@splodge/view';
import { BLOB_FIGURE } from '../coat';
import { flyView } from '../fly/view';
import { pigeonView } from '../pigeon/view';
import { PLACEHOLDER } from '../placeholder';
import { snailView } from '../snail/view';
import { words } from './words';

const wood = tones(PALETTE.wood);

/** A wooden counter with a paw on it. */
const counterArt = art(
  [-11, -11, 22, 22],
  `<circle r="10" fill="${wood.light}" stroke="${wood.outline}" stroke-width=".7"/>
  <g fill="${wood.shade}"><path d="M-4 4 Q-3 -.6 0 -.6 Q3 -.6 4 4 Q4 6.4 0 5.4 Q-4 6.4 -4 4Z"/>
  <circle cx="-5.2" cy="-1" r="1.6"/><circle cx="-2" cy="-4.2" r="1.8"/>
  <circle cx="2" cy="-4.2" r="1.8"/><circle cx="5.2" cy="-1" r="1.6"/></g>`,
);

export const creaturesView: View = {
  id: 'creatures',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [...pigeonView.shelf, ...snailView.shelf],
  voices: { ...pigeonView.voices, ...flyView.voices, ...snailView.voices },
  figures: [
    ...pigeonView.figures,
    ...flyView.figures,
    ...snailView.figures,
    uprightView(BLOB_FIGURE, (painter, { x, y, z, radius, colour, cover, spot }) =>
      drawMess(
        new Joint(painter, { x, y }, z > 0 ? 'air' : 'animals'),
        radius,
        colour,
        cover,
        spot,
      ),
    ),
    figureView(PLACEHOLDER, (painter, { x, y, radius }) => {
      painter.roundShadow(x, y, radius, 0);
      painter.sprite(counterArt, { x, y, scaleX: radius / 10, scaleY: radius / 10 });
    }),
  ],
};
