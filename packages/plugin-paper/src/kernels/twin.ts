import { blow } from './blow';
import { creep, crept } from './creep';
import { flow, isRunning } from './flow';
import { give } from './give';
import type { Kernels } from './kernels';
import { mingle } from './mingle';
import { packGoop, packTop, packWash } from './pack';
import { plough } from './plough';
import { creepShows, noteDrawn } from './shown';
import { soak } from './soak';
import { slotsIn, survey } from './survey';
import { clear, take } from './take';
import type { Arrays } from './workspace';

export function createTwin(arrays: Arrays): Kernels {
  return {
    bind: () => undefined,
    flow: flow.bind(undefined, arrays),
    mingle: mingle.bind(undefined, arrays),
    creep: creep.bind(undefined, arrays),
    crept: crept.bind(undefined, arrays),
    creepShows: creepShows.bind(undefined, arrays),
    noteDrawn: noteDrawn.bind(undefined, arrays),
    soak: soak.bind(undefined, arrays),
    plough: plough.bind(undefined, arrays),
    take: take.bind(undefined, arrays),
    give: give.bind(undefined, arrays),
    clear: clear.bind(undefined, arrays),
    blow: blow.bind(undefined, arrays),
    isRunning: isRunning.bind(undefined, arrays),
    survey: survey.bind(undefined, arrays),
    slotsIn: slotsIn.bind(undefined, arrays),
    packWash: packWash.bind(undefined, arrays),
    packGoop: packGoop.bind(undefined, arrays),
    packTop: packTop.bind(undefined, arrays),
  };
}
