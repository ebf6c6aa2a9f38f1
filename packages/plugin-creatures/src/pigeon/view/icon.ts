import { type Art, assemble } from '@splodge/view';
import { createMind } from '../mind';
import { drawPigeon } from './draw';

const pose = { ...createMind(0), x: 0, y: 0, z: 0, angle: 0, standing: 1, gaze: 0.35, fan: 0.35 };

/** The bird itself, strutting up and to the right. */
export const pigeonIcon: Art = assemble(
  [-24, -24, 48, 48],
  (painter) => drawPigeon(painter, pose, [12, -8, -0.45, 0, 7, 9, 0.6, 0]),
  'rotate(-50) translate(2 0)',
);
