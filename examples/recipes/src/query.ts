import { definePlugin } from '@splodge/kernel';
import { CellIterator, createLoad, type Material, paper } from '@splodge/plugin-paper';

const RADIUS = 6;
const ALL_THE_GOOP = { water: 0, goop: 1, dust: 0, colour: 0 };

const isBad = ({ badForPets }: Material): boolean => badForPets === true;

/** A tool that licks up any goop that is food, unless something bad is on it. */
export const licker = definePlugin({
  id: 'licker',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context): void {
    const sheet = context.require(paper);
    const cells = new CellIterator();
    const mouthful = createLoad();
    const lick = (fromX: number, fromY: number, x: number, y: number) => {
      for (cells.stroke(fromX, fromY, x, y, RADIUS); cells.next(); ) {
        const { cell } = cells;
        if (sheet.materialAt(cell, 'goop')?.food && !sheet.mixtureAt(cell).some(isBad))
          sheet.take(cell, mouthful, ALL_THE_GOOP);
      }
      sheet.discard(mouthful, 'licked');
    };
    context.tool({
      id: 'licker',
      down({ x, y }) {
        lick(x, y, x, y);
        return { x, y };
      },
      move({ x, y, data }) {
        lick(data.x, data.y, x, y);
        data.x = x;
        data.y = y;
      },
    });
  },
});
