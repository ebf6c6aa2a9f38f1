import { type Art, art, assemble, blend, PALETTE, type Placement } from '@splodge/view';
import { crumbArt } from './art';
import { drawAnt } from './draw';

const { yellow } = PALETTE;
/** A button has no tints, so its crumb is coloured in. */
const crumb = art(
  crumbArt.box,
  crumbArt.body.replace(/#\w+/g, (grey) => (grey === '#fff' ? yellow : blend(yellow, grey, 0.5))),
);

// biome-ignore format: as the figure lists them
const POSE = {
  x: -1, y: 1, angle: -Math.PI / 4, seed: 0, alpha: 1, walked: 0, turning: 0,
  feeling: 0, biting: 0, startled: 0, laden: 1, crumb: 0,
};

/** The ant itself, marching up and to the right with a crumb. */
export const antIcon: Art = assemble([-6.2, -6.2, 12.4, 12.4], (painter) => {
  const sprite = (piece: Art, placement: Placement): void =>
    painter.sprite(piece === crumbArt ? crumb : piece, placement);
  drawAnt({ ...painter, sprite }, POSE, 0);
});
