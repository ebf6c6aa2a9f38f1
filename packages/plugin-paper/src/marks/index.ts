import { DT } from '@splodge/kernel';
import type { Internals } from '../internals';
import type { Marks } from './api';
import { SpotColours } from './colours';
import { Laying } from './laying';
import { meltCoats } from './melting';
import { createMarkPictures } from './pictures';
import { createPrinted, printedPicture } from './printing';
import { spotInCell } from './spots';
import { stampShape } from './stamping';
import { Washing } from './washing';
import { DRYING_PERIOD } from './wet-coats';
import { colourOfCoat, colourOfInk, coverOf } from './words';

function withCover(colour: number, word: number): number {
  return coverOf(word) * 0x1000000 + colour;
}

/** Sets the marks' processes going, and returns what other plugins can do with them. */
export function registerMarks(internals: Internals): Marks {
  const { context, marks, wetCoats } = internals;
  const { coats, inks } = marks;
  const laying = new Laying(internals);
  const coat = laying.coat.bind(laying);
  const coatAt = (spot: number): number =>
    withCover(colourOfCoat(coats.data[spot]), coats.data[spot]);
  const looseAt = (spot: number): number => Math.max(marks.powderAt(spot), wetCoats.looseAt(spot));
  const wipe = (cell: number, share: number, door: string): void => {
    if (!wetCoats.mayGive(cell)) return;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      if (coats.data[spot]) marks.erase(spot, share * looseAt(spot), door);
    }
  };
  const colours = new SpotColours(internals);
  const washing = new Washing(internals);

  for (const picture of createMarkPictures(internals)) context.picture(picture);
  context.picture(printedPicture(internals));
  context.onStep('matter', () => {
    washing.step();
    if (context.clock.step % DRYING_PERIOD === 0) wetCoats.dryAll(DRYING_PERIOD * DT);
  });
  context.on(context.hooks.skip, (seconds) => wetCoats.dryAll(seconds));

  return {
    ...createPrinted(internals),
    addMedium: (medium) => marks.media.add(medium),
    layers: [coats, inks, context.layers.lines, context.layers.photo],
    coat,
    stamp: (print, door) => stampShape(coat, print, door),
    fill: laying.fill.bind(laying),
    ink: laying.ink.bind(laying),
    undercoat: laying.undercoat.bind(laying),
    recolour: marks.recolour.bind(marks),
    coloursOn: colours.on.bind(colours),
    peel: (spot) => (wetCoats.peel(spot) ? coatAt(spot) : 0),
    erase: marks.erase.bind(marks),
    eraseAll({ count, cells, weights }, door) {
      for (let n = 0; n < count; n++)
        if (marks.isMarked(cells[n])) marks.erase(cells[n], weights[n], door);
    },
    warm: (tile, celsius) => meltCoats(internals, tile, celsius),
    looseAt,
    wipe,
    wipeAll({ count, cells, weights }, door) {
      for (let n = 0; n < count; n++) wipe(cells[n], weights[n], door);
    },
    isWetAt: wetCoats.isWetOn.bind(wetCoats),
    coatAt,
    inkAt: (spot) =>
      inks.data[spot] ? withCover(colourOfInk(inks.data[spot]), inks.data[spot]) : 0,
    mediumAt: marks.mediumAt.bind(marks),
    amountAt: marks.amountAt.bind(marks),
  };
}
