import { f } from './carry';
import { creep } from './creep';
import { flow } from './flow';
import type { Kernels } from './kernels';
import { type Foot, plough } from './plough';
import { soak } from './soak';
import { survey } from './survey';
import type { Arrays } from './workspace';

export function createTwin(arrays: Arrays): Kernels {
  const foot: Foot = {
    x: 0,
    y: 0,
    radius: 0,
    lumps: 0,
    spineX: 0,
    spineY: 0,
    aheadX: 0,
    aheadY: 0,
    floor: 0,
  };
  return {
    bind: () => undefined,
    flow: flow.bind(undefined, arrays),
    creep: creep.bind(undefined, arrays),
    soak: soak.bind(undefined, arrays),
    survey: survey.bind(undefined, arrays),
    plough(
      slot,
      slots,
      cell,
      width,
      height,
      x,
      y,
      radius,
      lumps,
      spineX,
      spineY,
      aheadX,
      aheadY,
      floor,
    ) {
      foot.x = f(x);
      foot.y = f(y);
      foot.radius = f(radius);
      foot.lumps = f(lumps);
      foot.spineX = f(spineX);
      foot.spineY = f(spineY);
      foot.aheadX = f(aheadX);
      foot.aheadY = f(aheadY);
      foot.floor = f(floor);
      return plough(arrays, foot, slot, slots, cell, width, height);
    },
  };
}
