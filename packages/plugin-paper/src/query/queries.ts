import { NO_CELL } from '@splodge/kernel';
import type { Materials, Sheet } from '../api';
import { liquidOf, ONE, PIGMENTS, SLOT, type Solute } from '../loads/load';
import { tracesNamed } from '../loads/traces';
import type { MarkStore } from '../marks/store';
import type { Material } from '../materials/material';
import type { Queries } from './api';
import { MixtureReader } from './mixture';

function amountIn(data: Int32Array, cell: number): number {
  return cell === NO_CELL ? 0 : data[cell] / ONE;
}

export function createQueries(sheet: Sheet, materials: Materials, marks: MarkStore): Queries {
  const [water, soaked, goop, set, film, dust, rubbed] = (
    ['water', 'soaked', 'goop', 'set', 'film', 'dust', 'rubbed'] as const
  ).map((name) => sheet[name].data);
  const [soap, acid, base, bleach, sugar, fizz, spark] = sheet.solutes.map(({ data }) => data);
  // Ants ask this many times a step, and a switch is much quicker than looking a name up in a record.
  // biome-ignore format: a table
  const layerOf = (solute: Solute): Int32Array => {
    switch (solute) {
      case 'soap': return soap;
      case 'acid': return acid;
      case 'base': return base;
      case 'bleach': return bleach;
      case 'sugar': return sugar;
      case 'fizz': return fizz;
      case 'spark': return spark;
    }
  };
  const named = (place: number): Material | undefined =>
    place > 0 ? materials.at(place) : undefined;
  const mixture = new MixtureReader(sheet, materials);

  return {
    materialAt(cell, form, deeperThan = 0): Material | undefined {
      if (cell === NO_CELL) return undefined;
      const least = deeperThan * ONE;
      if ((form === undefined || form === 'dust') && dust[cell] > least)
        return materials.at(sheet.dustMaterial.data[cell]);
      if ((form === undefined || form === 'film') && film[cell] > least)
        return materials.at(sheet.filmMaterial.data[cell]);
      if ((form === undefined || form === 'goop') && goop[cell] > least)
        return materials.at(sheet.goopMaterial.data[cell]);
      return undefined;
    },
    liquidAt: (cell) => (amountIn(water, cell) > 0 ? named(sheet.liquid.data[cell]) : undefined),
    liquidIn: (load, at = 0) => (load[at + SLOT.water] > 0 ? named(liquidOf(load, at)) : undefined),
    mixtureAt: (cell) => mixture.readCell(cell),
    mixtureIn: (load, at = 0) => mixture.readLoad(load, at),
    tracesNamed,

    waterAt: (cell) => amountIn(water, cell),
    soakedAt: (cell) => amountIn(soaked, cell),
    goopAt: (cell) => amountIn(goop, cell),
    setGoopAt: (cell) => amountIn(set, cell),
    softGoopAt: (cell) => (cell === NO_CELL ? 0 : (goop[cell] - set[cell]) / ONE),
    filmAt: (cell) => amountIn(film, cell),
    dustAt: (cell) => amountIn(dust, cell),
    depthAt: (cell) => (cell === NO_CELL ? 0 : (water[cell] + goop[cell] + film[cell]) / ONE),
    isBareAt: (cell) =>
      cell === NO_CELL || (water[cell] | soaked[cell] | goop[cell] | film[cell] | dust[cell]) === 0,

    soluteAt: (cell, solute) => amountIn(layerOf(solute), cell),
    pigmentAt(cell, pigment) {
      if (cell === NO_CELL) return 0;
      const k = PIGMENTS.indexOf(pigment);
      const wet = sheet.wash[k].data[cell] + sheet.tint[k].data[cell];
      return (
        (wet + sheet.settled[k].data[cell] + sheet.dried[k].data[cell]) / ONE + marks.mixOn(cell, k)
      );
    },
    dampPigmentAt(cell) {
      if (cell === NO_CELL) return 0;
      let sum = 0;
      for (let k = 0; k < PIGMENTS.length; k++)
        sum += sheet.wash[k].data[cell] + sheet.settled[k].data[cell];
      return sum / ONE;
    },
    washAt(cell) {
      if (cell === NO_CELL) return 0;
      let sum = 0;
      for (let k = 0; k < PIGMENTS.length; k++)
        sum += sheet.wash[k].data[cell] + sheet.settled[k].data[cell] + sheet.dried[k].data[cell];
      return sum / ONE;
    },
    rubbedAt: (cell) => amountIn(rubbed, cell) + marks.amountAt(cell),

    grainAt: (cell) => (cell === NO_CELL ? 0 : sheet.grain.data[cell]),
    scorchAt: (cell) => (cell === NO_CELL ? 0 : sheet.scorch.data[cell] / 255),
    solidAt: (cell) => (cell === NO_CELL ? 0 : sheet.solid.data[cell]),
  };
}
