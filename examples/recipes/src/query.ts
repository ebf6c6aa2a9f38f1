import { definePlugin } from '@splodge/kernel';
import { CellIterator, paper } from '@splodge/plugin-paper';

const RADIUS = 6;
const ALL_THE_GOOP = { water: 0, goop: 1, dust: 0, colour: 0 };

/** A tool that licks up any goop that is food, unless something bad is in it. */
export const licker = definePlugin({
  id: 'licker',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context): void {
    const sheet = context.require(paper);
    const cells = new CellIterator();
    const bad = sheet.tracesNamed(['inedible', 'badForPets']);
    const lick = (fromX: number, fromY: number, x: number, y: number) => {
      for (cells.stroke(fromX, fromY, x, y, RADIUS); cells.next(); ) {
        const { cell } = cells;
        if (sheet.materialAt(cell, 'goop')?.food && !(sheet.mixtureAt(cell).traces & bad))
          sheet.consume(cell, ALL_THE_GOOP, 'licked');
      }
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
