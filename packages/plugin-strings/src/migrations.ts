import type { Part } from '@splodge/kernel';
import type { Pull } from './length/rope';

/** From schema 1, in which only one foot could drag a string, and glue did not hold it. */
export function addDragsAndBonds(part: Part): Part {
  const state = part.state as { ropes: { dragged: Pull }[] };
  const ropes = state.ropes.map(({ dragged, ...rope }) => ({
    ...rope,
    drags: dragged.point < 0 ? [] : [{ owner: 0, ...dragged }],
    bond: { isInGlue: false, glue: 0, first: 0, last: 0 },
  }));
  return { ...part, state: { ...state, ropes } };
}
