import type { Kit, Marker } from '../stroke-tool';
import { colourOf, sweepSpots, toCover } from './sweep-spots';

/** No dye is white. A pen with every channel above this has covering paint in it instead. */
const WHITE_FROM = 0xe8;

function isWhite(colour: number): boolean {
  return Math.min(colour >> 16, (colour >> 8) & 255, colour & 255) > WHITE_FROM;
}

export function feltPen({ paper: { marks } }: Kit): Marker {
  return {
    id: 'felt-pen',
    radii: [0.42, 6],
    foot: { pressure: 0.2, firmness: 0.6, sharpness: 0.2, plough: 0.7 },
    loudness: 0.09,
    mark(gesture, piece, radius) {
      const colour = colourOf(gesture);
      sweepSpots(piece, radius, (reached) => {
        const { spot, share, before } = reached;
        if (isWhite(colour)) marks.coat(spot, 'fast', colour, toCover(reached, 1), 'felt-pen');
        else marks.ink(spot, colour, share, 'felt-pen', before);
      });
    },
  };
}
