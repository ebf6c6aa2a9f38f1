import {
  type Art,
  art,
  blend,
  colourNumber,
  colourText,
  PALETTE,
  type Placement,
} from '@splodge/view';
import { crumbArt } from './art';
import { drawAnt } from './draw';

/** The ant itself, put together from its parts, marching up and to the right with a crumb. */
function assemble(): Art {
  const pieces: string[] = [];
  const sprite = (piece: Art, { x, y, angle = 0, scaleY = 1, tint = 0 }: Placement): void => {
    const tinted = (grey: string): string =>
      grey === '#fff' ? colourText(tint) : blend(colourText(tint), grey, 0.5);
    const body = piece === crumbArt ? piece.body.replace(/#\w+/g, tinted) : piece.body;
    const turn = (angle * 180) / Math.PI;
    pieces.push(
      `<g transform="translate(${x} ${y}) rotate(${turn}) scale(1 ${scaleY})">${body}</g>`,
    );
  };
  // biome-ignore format: as the figure lists them
  drawAnt({ sprite, shadow: () => undefined, time: 0, reducedMotion: true }, {
    x: -1, y: 1, angle: -Math.PI / 4, seed: 0, alpha: 1, walked: 0, turning: 0,
    feeling: 0, biting: 0, startled: 0, laden: 1, crumb: colourNumber(PALETTE.yellow),
  });
  return art([-6.2, -6.2, 12.4, 12.4], pieces.join(''));
}

export const antIcon: Art = assemble();
