import { plugins } from '@splodge/preset';
import { runScene } from '@splodge/scene';
import { expect, test } from 'vitest';
import { firstPage } from '../src/first-page';

test.each([false, true])('the first monster has its legs below it (turned: %s)', (turned) => {
  const { steps, ...scene } = firstPage(turned);
  const { looks } = runScene(
    {
      ...scene,
      seconds: 1,
      steps: [
        { do: 'turn', turned },
        ...steps.filter(({ tool }) => tool === 'felt-pen'),
        { at: 0.6, do: 'use', tool: 'googly-eyes', path: [[416, 282]], seconds: 0.05 },
        { at: 1, do: 'look', name: 'woken' },
      ],
    },
    { plugins },
  );
  expect(looks.woken.things).toMatchObject([{ kind: 'doodle', gait: 'walk' }]);
  // The sheet lies a quarter turn clockwise, so its +x is down the screen.
  const down = (point) => point[turned ? 0 : 1];
  const [body, ...limbs] = steps.filter(({ tool }) => tool === 'felt-pen').map(({ path }) => path);
  for (const leg of limbs.slice(0, 2))
    expect(down(leg.at(-1))).toBeGreaterThan(Math.max(...body.map(down)) + 20);
});
