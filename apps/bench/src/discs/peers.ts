import newest from '@dimforge/rapier2d-compat';
import simd from '@dimforge/rapier2d-simd-compat';
import { box2d } from './box2d';
import type { Engine, Floor } from './floor';
import { matter } from './matter';
import { rapier } from './rapier';

/** Nothing here stacks, so each is given its cheapest setting: one pass of its solver. */
export async function peersOn(floor: Floor): Promise<Record<string, Engine>> {
  return {
    'Rapier 0.19 SIMD': await rapier(simd, floor),
    'Rapier 0.21': await rapier(newest as unknown as typeof simd, floor),
    'box2d3-wasm 5.2': await box2d(floor),
    'matter-js 0.20': matter(floor),
  };
}
