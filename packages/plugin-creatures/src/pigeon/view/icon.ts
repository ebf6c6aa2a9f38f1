import { type Art, art, type Placement } from '@splodge/view';
import { createMind } from '../mind';
import { drawPigeon } from './draw';

/** The bird itself, put together from its parts, strutting up and to the right. */
function assemble(): Art {
  const pieces: string[] = [];
  const sprite = ({ body }: Art, { x, y, angle = 0, scaleX = 1, scaleY = 1 }: Placement): void => {
    const turn = (angle * 180) / Math.PI;
    pieces.push(
      `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scaleX} ${scaleY})">${body}</g>`,
    );
  };
  const pose = { ...createMind(0), x: 0, y: 0, z: 0, angle: 0, gaze: 0.35, fan: 0.35 };
  drawPigeon({ sprite, shadow: () => undefined }, pose, [12, -8, -0.45, 0, 7, 9, 0.6, 0]);
  return art(
    [-24, -24, 48, 48],
    `<g transform="rotate(-50) translate(2 0)">${pieces.join('')}</g>`,
  );
}

export const pigeonIcon: Art = assemble();
