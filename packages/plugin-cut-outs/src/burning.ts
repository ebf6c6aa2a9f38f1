import type { Context } from '@splodge/kernel';
import { clamp, hypot } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Atlas, Piece } from './atlas';
import type { CutOutsEvent } from './events';
import { blend, placingOf, reachOf } from './lying';
import { KIND, type Pile } from './pile';

/** Steps between two looks for flames, and texels between the places that are tried. */
const PERIOD = 10;
const STRIDE = 4;
/** Texels round a flame that burn away, and that are charred. */
const [HOLE, CHARRED] = [4, 8];
const CHAR = 0x33200f;
/** With paper left at fewer of the places that are tried, it is ash. */
const LEAST = 12;

/** A flame under a cut-out eats a hole with a charred rim. */
export function burnCutOuts(context: Context, pile: Pile, heat: Heat): void {
  const { atlas } = pile;
  context.onStep('fade', () => {
    if (!heat.isAwake || context.clock.step % PERIOD !== 0) return;
    for (const cutOut of [...pile.all]) {
      const { piece } = cutOut.data;
      if (cutOut.z > 0 || !heat.isBurning(cutOut.x, cutOut.y, reachOf(piece))) continue;
      const placing = placingOf(cutOut);
      let [left, isAlight] = [0, false];
      for (let y = 0; y < piece.height; y += STRIDE) {
        for (let x = 0; x < piece.width; x += STRIDE) {
          if (atlas.alphaAt(piece, x, y) === 0) continue;
          const point = placing.toPage(x, y);
          if (heat.isBurning(point.x, point.y, 1.5)) {
            burnHole(atlas, piece, x, y);
            isAlight = true;
          } else left++;
        }
      }
      if (!isAlight || left >= LEAST) continue;
      context.emit<CutOutsEvent>('burnt', cutOut.id, KIND);
      atlas.free(pile.take(cutOut));
    }
  });
}

function burnHole(atlas: Atlas, piece: Piece, atX: number, atY: number): void {
  for (let y = atY - CHARRED; y <= atY + CHARRED; y++) {
    for (let x = atX - CHARRED; x <= atX + CHARRED; x++) {
      const [alpha, far] = [atlas.alphaAt(piece, x, y), hypot(x - atX, y - atY)];
      if (alpha === 0 || far >= CHARRED) continue;
      const colour = blend(
        atlas.colourAt(piece, x, y),
        CHAR,
        Math.min(1, (CHARRED - far) / (CHARRED - HOLE)),
      );
      atlas.write(piece, x, y, colour, Math.min(alpha, clamp(far - HOLE, 0, 1)));
    }
  }
}
