import type { Part } from '@splodge/kernel';
import type { BodiesState } from './roster';

/** From schema 1, in which only a lump had a smear, and kept it in its data. */
export function moveSmears(part: Part): Part {
  const state = part.state as BodiesState;
  const bodies = state.bodies.map((body) => {
    if (!(body.data instanceof Object && 'smear' in body.data && 'laid' in body.data)) return body;
    const { smear, ...data } = body.data;
    return { ...body, smear, data };
  });
  return { ...part, state: { ...state, bodies } };
}
