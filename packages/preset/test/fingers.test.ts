import { fingerCases } from '@splodge/testkit';
import { describe } from 'vitest';
import { plugins } from '../src';

describe.runIf(process.env.SPLODGE_THOROUGH)('with all the plugins', () => {
  fingerCases(plugins, [
    {
      do: 'spread',
      material: 'paint',
      colour: '#3583d8',
      from: [256, 192],
      radius: 18,
      depth: 1.5,
    },
    { do: 'spread', material: 'water', from: [290, 200], radius: 12, depth: 1 },
    { do: 'place', kind: 'tennis-ball', x: 60, y: 90 },
    // A shove sends it off the fingers' row. Along it, it would lift wet poster paint, which adds goop.
    { do: 'place', kind: 'marble', x: 155, y: 292 },
  ]);
});
