import { definePlugin, field, fromPackage } from '@splodge/kernel';
import * as v from 'valibot';
import manifest from '../package.json';
import type { Paper, TopSheet } from './api';
import { Dissolving } from './chemistry/dissolving';
import { LoadChemistry } from './chemistry/load-chemistry';
import { LoadColours } from './colour/load-colour';
import { Blows } from './contacts/blows';
import { Breaking } from './contacts/breaking';
import { plough } from './contacts/ploughing';
import { Smearing } from './contacts/smearing';
import { dropFigure } from './figures';
import { registerStepping } from './flow/stepping';
import { createInternals } from './internals';
import { SCRATCH } from './kernels/workspace';
import { Drops, dropRadius } from './loads/drops';
import { report } from './loads/ledger';
import { createLoad, volumeOf } from './loads/load';
import { registerMarks } from './marks';
import { smudge } from './marks/smudging';
import { BASICS } from './materials/basics';
import { registerTuning } from './materials/tuning';
import { Appearance } from './query/appearance';
import { probe } from './query/probe';
import { createQueries } from './query/queries';
import { UnderfootSampler } from './query/underfoot';
import { Clearing } from './sheet/clearing';
import { copyWash } from './sheet/copy-wash';
import { DirectChanges } from './sheet/direct';
import { erase } from './sheet/erase';
import { LAYERS } from './sheet/layers';
import { createOnTop } from './sheet/on-top';
import { createPictures } from './sheet/pictures';
import { StateChanges } from './sheet/state-changes';
import { markUntraced, traceOnOpening } from './sheet/untraced';
import { freshState } from './state';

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
  ...fromPackage(manifest),
  layers: LAYERS,
  scratch: SCRATCH,
  state: freshState,
  migrations: [markUntraced],

  setup(context): Paper {
    const internals = createInternals(context);
    const { sheet, hooks, palette, doors, cells, discs, giving, taking } = internals;
    const drops = new Drops(internals);
    const blows = new Blows(internals, drops);
    const changes = new StateChanges(internals);
    const direct = new DirectChanges(internals);
    const clearing = new Clearing(internals);
    const breaking = new Breaking(internals, drops, changes);
    const dissolving = new Dissolving(internals);
    const chemistry = new LoadChemistry(internals, dissolving);
    const underfoot = new UnderfootSampler(sheet, palette, context.scratch.holds);
    const colours = new LoadColours(palette);
    const mouthful = createLoad();

    for (const material of BASICS) palette.add(material);
    for (const picture of createPictures(internals)) context.picture(picture);
    registerStepping(internals, drops, dissolving);
    registerTuning(internals);
    traceOnOpening(internals);

    context.onContact('paper', (contact) => {
      if (contact.z > TOUCHING) return;
      breaking.press(contact);
      blows.splash(contact);
      const skims = contact.isUnpowered && internals.crowding.skims(contact);
      if (contact.plough > 0 && !skims) plough(internals, contact);
      smudge(internals, contact);
      blows.dentUnder(contact);
    });
    context.command({
      id: 'spread',
      fields: SPREAD_FIELDS,
      check: ({ material }) => palette.get(material, 'material'),
      run: (band) => discs.spread(band, 'spread'),
    });
    context.on(context.hooks.look, (look) => {
      if (!look.onlyThings) report(look, sheet, internals.marks, context.state, hooks);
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

    const appearance = new Appearance(internals);
    const topSheets: TopSheet[] = [];
    const api: Paper = {
      ...createQueries(sheet, palette, internals.marks),
      sheet,
      marks: registerMarks(internals),
      materials: palette,
      stocks: internals.stocks,
      get stock() {
        return internals.stocks.present;
      },
      hooks,
      make: doors.make.bind(doors),
      makeColour: doors.makeColour.bind(doors),
      discard: doors.discard.bind(doors),
      discardAll: doors.discardAll.bind(doors),
      react: chemistry.react.bind(chemistry),
      cookLoad: chemistry.cook.bind(chemistry),
      spread: discs.spread.bind(discs),
      give: giving.give.bind(giving),
      settle: cells.settle.bind(cells),
      wet: direct.wet.bind(direct),
      stain: direct.stain.bind(direct),
      stainAll: direct.stainAll.bind(direct),
      shift: direct.shift.bind(direct),
      take: taking.take.bind(taking),
      consume(cell, uptake, door) {
        taking.take(cell, mouthful, uptake);
        const volume = volumeOf(mouthful);
        doors.discard(mouthful, door);
        return volume;
      },
      giveAll: giving.giveAll.bind(giving),
      takeAll: (list, load, uptake) => taking.takeAll(list, load, uptake),
      consumeAll: (list, uptake, door) =>
        taking.takeAll(list, mouthful, uptake, () => doors.discard(mouthful, door)),
      taint: cells.addTraces.bind(cells),
      print: discs.print.bind(discs),
      pickUp: discs.pickUp.bind(discs),
      slide(thing, dx, dy) {
        if (!internals.crowding.skims(thing)) smearing.slide(thing, dx, dy);
      },
      erase: (cell, share, door) => erase(internals, cell, share, door),
      clear: clearing.clear.bind(clearing),
      clearAll: clearing.clearAll.bind(clearing),
      dent: blows.dent.bind(blows),
      cover(cell, solid) {
        sheet.solid.data[cell] = solid;
        sheet.solid.touch(sheet.solid.tileOf(cell));
      },
      melt: changes.melt.bind(changes),
      dry: changes.dry.bind(changes),
      scorch: changes.scorch.bind(changes),
      cook: changes.cook.bind(changes),
      swell: changes.swell.bind(changes),
      freeze: changes.freeze.bind(changes),
      thaw: changes.thaw.bind(changes),
      throwDrop: drops.throw.bind(drops),
      mayHaveIn: (tile, form, test) => internals.named[form].mayHave(tile, test),
      underfoot: underfoot.sample.bind(underfoot),
      colourOf: colours.of.bind(colours),
      appearanceOf: (rect) => appearance.of(api, rect),
      copyWash: (from, to, door) => copyWash(internals, from, to, door),
      get onTop() {
        return onTop;
      },
      addTopSheet: (top) => topSheets.push(top),
    };
    context.on(context.hooks.probe, (found) => probe(api, found));
    const smearing = new Smearing(api);
    const onTop = createOnTop(api, topSheets);
    return api;
  },
});
