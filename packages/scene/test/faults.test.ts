import { InputError } from '@splodge/kernel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puck, run } from './toys';

const pen = { do: 'use', tool: 'pen', path: [[1, 2]], seconds: 0 };
const look = { do: 'look', name: 'a' };

// biome-ignore format: a table
test.each([
  [[puck(), puck({ kind: 'puk' })], {}, "steps[1].kind: no thing called 'puk'; did you mean 'puck'?"],
  [[{ do: 'lok' }], {}, "steps[0].do: no step called 'lok'; did you mean 'look'?"],
  [[{ at: 0 }], {}, 'steps[0].do: is missing'],
  [[7], {}, 'steps[0]: expected an object'],
  [[puck({ at: 2 })], {}, "steps[0].at: 2 is after the scene's end at 1 seconds"],
  [[puck({ at: -1 })], {}, 'steps[0].at: expected a number from 0 to 86400, not -1'],
  [[puck({ x: '5' })], {}, 'steps[0].x: expected a number from 0 to 512, not "5"'],
  [[puck({ vz: 1 })], {}, "steps[0].vz: no field called 'vz'"],
  [[puck({ id: 'a' }), puck({ id: 'a' })], {}, "steps[1].id: 'a' is already used"],
  [[{ ...look, name: 'a\x1b[2J' }], {}, 'steps[0].name: expected a name with no control characters'],
  [[look, look], {}, "steps[1].name: 'a' is already used"],
  [[{ ...look, rect: [0, 0, 5] }], {}, 'steps[0].rect[3]: is missing'],
  [[{ ...pen, tool: 'pan' }], {}, "steps[0].tool: no tool called 'pan'; did you mean 'pen'?"],
  [[{ ...pen, path: [] }], {}, 'steps[0].path: expected at least one point'],
  [[{ ...pen, path: [1, 2] }], {}, 'steps[0].path[0]: expected a point such as [120, 80]'],
  [[{ ...pen, colour: 'red' }], {}, "steps[0].colour: expected a colour such as '#ff8800'"],
  [[], { seconds: undefined }, 'seconds: is missing'],
  [[], { seed: 1.5 }, 'seed: expected a whole number'],
  [[], { splodge: 2 }, 'splodge: this scene is version 2'],
  [[], { plugins: ['bel'] }, "plugins[0]: no plugin called 'bel'; did you mean 'bell'?"],
  [[{ do: 'ring' }], { plugins: ['pucks'] }, "steps[0].do: this needs the 'bell' plugin"],
  [[puck()], { plugins: [] }, "steps[0].kind: this needs the 'pucks' plugin"],
  [[puck(), puck(), puck(), puck({ at: 1 })], {}, 'steps[3]: there is no room for it'],
  [[puck(), puck(), puck(), puck()], { plugins: ['pucks'] }, 'steps[3]: there is no room for it'],
])('a bad scene is refused by its place and cause (%#)', (steps, more, message) => {
  expect(() => run(steps, more)).toThrow(message);
  expect(() => run(steps, more)).toThrow(InputError);
});

test('any value in any field of a step either runs or is an input error', () => {
  const fields = ['at', 'do', 'kind', 'x', 'id', 'tool', 'path', 'finger', 'with', 'rect', 'name'];
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }));
  const steps = fc.constantFrom(puck(), pen, look);
  fc.assert(
    fc.property(steps, fc.constantFrom(...fields), values, (step, name, value) => {
      try {
        run([{ ...step, [name]: value }], { seconds: 0.05 });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
