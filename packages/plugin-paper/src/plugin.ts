import { definePlugin, field } from '@splodge/kernel';
import * as v from 'valibot';
import { version } from '../package.json';
import type { Paper } from './api';
import { BASICS } from './basics';
import { Blows } from './blows';
import { Changes } from './changes';
import { Dissolving } from './dissolving';
import { Drops, dropRadius } from './drops';
import { clear, erase } from './erase';
import { dropFigure } from './figures';
import { SCRATCH } from './kernels/workspace';
import { LAYERS } from './layers';
import { report } from './ledger';
import { ONE, volumeOf } from './load';
import { LoadChemistry } from './load-chemistry';
import { LoadColours } from './load-colour';
import { createParts } from './parts';
import { followTime } from './passing-time';
import { createPictures } from './pictures';
import { plough } from './ploughing';
import { freshState } from './state';
import { allowTuning } from './tuning';
import { Feeler } from './underfoot';

/** A foot higher than this, in cells, touches neither the sheet nor, near enough, what is on it. */
const TOUCHING = 1;

const SPREAD_FIELDS = {
  material: field.name,
  from: field.point,
  to: v.optional(field.point),
  radius: field.between(0, 1024),
  depth: field.between(0, 100),
  colour: v.optional(field.colour),
};

export const paper = definePlugin({
  id: 'paper',
  version,
  uses: { air: '^1.0.0', tilt: '^1.0.0' },
  layers: LAYERS,
  scratch: SCRATCH,
  state: freshState,

  setup(context): Paper {
    const parts = createParts(context);
    const { sheet, hooks, palette, doors, cells, discs } = parts;
    const drops = new Drops(parts);
    const blows = new Blows(parts, drops);
    const changes = new Changes(parts);
    const dissolving = new Dissolving(parts);
    const chemistry = new LoadChemistry(parts, dissolving);
    const feeler = new Feeler(sheet, palette, context.scratch.holds);
    const colours = new LoadColours(palette);

    for (const material of BASICS) palette.add(material);
    for (const picture of createPictures(parts)) context.picture(picture);
    followTime(parts, drops, dissolving);
    allowTuning(parts);

    context.onContact('paper', (contact) => {
      if (contact.z > TOUCHING) return;
      blows.splash(contact);
      if (contact.plough > 0) plough(parts, contact);
      blows.dentUnder(contact);
    });
    context.command({
      id: 'spread',
      fields: SPREAD_FIELDS,
      check: ({ material }) => palette.get(material, 'material'),
      run: (band) => discs.spread(band, 'spread'),
    });
    context.on(context.hooks.look, (look) => {
      if (!look.onlyThings) report(look, sheet, context.state, hooks);
    });
    context.on(context.hooks.show, (list) => {
      for (let index = 0; index < context.state.drops.count; index++) {
        const { x, y, z, vx, vy, load } = drops.fetch(index);
        const radius = Math.max(0.3, dropRadius(volumeOf(load)));
        const shown = colours.of(load, radius * radius);
        list.add(dropFigure, {
          x,
          y,
          z,
          vx,
          vy,
          radius,
          colour: shown & 0xffffff,
          cover: (shown >>> 24) / 255,
        });
      }
    });

    return {
      sheet,
      materials: palette,
      hooks,
      make: doors.make.bind(doors),
      makeColour: doors.makeColour.bind(doors),
      discard: doors.discard.bind(doors),
      discardAll: doors.discardAll.bind(doors),
      react: chemistry.react.bind(chemistry),
      spread: discs.spread.bind(discs),
      give: cells.give.bind(cells),
      take: cells.take.bind(cells),
      print: discs.print.bind(discs),
      pickUp: discs.pickUp.bind(discs),
      erase: (cell, share, door) => erase(parts, cell, share, door),
      clear: (cell, share, door) => clear(parts, cell, share, door),
      dent: blows.dent.bind(blows),
      cover(cell, solid) {
        sheet.lump.data[cell] = solid;
        sheet.lump.touch(sheet.lump.tileOf(cell));
      },
      melt: changes.melt.bind(changes),
      dry: changes.dry.bind(changes),
      scorch: changes.scorch.bind(changes),
      cook: changes.cook.bind(changes),
      swell: changes.swell.bind(changes),
      freeze: changes.freeze.bind(changes),
      thaw: changes.thaw.bind(changes),
      throwDrop: drops.throw.bind(drops),
      underfoot: feeler.feel.bind(feeler),
      depthAt: (cell) =>
        (sheet.water.data[cell] + sheet.goop.data[cell] + sheet.film.data[cell]) / ONE,
      colourOf: colours.of.bind(colours),
    };
  },
});
