import { plugins } from '@splodge/preset';
import { runScene } from '@splodge/scene';
import { describe, expect, test } from 'vitest';
import { firstPage } from '../src/first-page';
import { Invitation, markAsInvitation } from '../src/invitation';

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

test.each([
  [[], ['squeeze', 'felt-pen', 'doodle', 'pigeon', 'football']],
  [['animals'], ['squeeze', 'felt-pen', 'football']],
  [['set:little'], ['squeeze', 'football']],
  [['set:art', 'away:paint'], ['felt-pen']],
])('with %j put away, the first page has only %j', (away, things) => {
  const { steps } = firstPage(false, away);
  expect([...new Set(steps.map(({ tool, kind }) => tool ?? kind))]).toEqual(things);
});

describe('the invitation', () => {
  const BRUSH = { tool: 'brush', colour: '#e8283c', size: 0.4 };
  const [BARE, WET, ALSO_WET] = [
    { x: 330, y: 120 },
    { x: 177, y: 190 },
    { x: 170, y: 220 },
  ];

  /** `told` is all that reaches the page, in short. */
  async function invite() {
    const told = [];
    const page = {
      id: 'first',
      things: [],
      ask: async (name) => (name === 'things' ? page.things : { id: page.id }),
      touch: ({ phase, x }) => told.push(x ? `${phase} ${x}` : phase),
      retract: () => told.push('take back'),
      changePage: () => told.push('clean sheet'),
    };
    await markAsInvitation(page);
    const invitation = new Invitation(page, () => {});
    await invitation.check();
    let count = 0;
    const stroke = (holding, from, to = from) => {
      const finger = `touch-${++count}`;
      invitation.touch({ phase: 'down', finger, ...from, ...holding });
      invitation.touch({ phase: 'up', finger, ...to });
      return told.splice(0);
    };
    return { page, invitation, stroke };
  }

  test('makes way for her first line, and only for her first', async () => {
    const { stroke, invitation } = await invite();
    expect(stroke(BRUSH, BARE)).toEqual(['clean sheet', 'down 330', 'up 330']);
    // As when undo brings it back.
    await invitation.check();
    expect(stroke(BRUSH, BARE)).toEqual(['down 330', 'up 330']);
  });

  test('stays while she plays in its wet paint, and a line that leaves the paint is moved whole', async () => {
    const { stroke } = await invite();
    expect(stroke(BRUSH, WET, ALSO_WET)).toEqual(['down 177', 'up 170']);
    expect(stroke(BRUSH, WET, BARE)).toEqual([
      'down 177',
      'cancel',
      'take back',
      'clean sheet',
      'down 177',
      'up 330',
    ]);
  });

  test('stays when she pokes its pigeon, wherever that has got to, but not for a line from there', async () => {
    const { stroke, page, invitation } = await invite();
    page.things = [{ kind: 'pigeon', x: 340, y: 112 }];
    await invitation.follow();
    expect(stroke(BRUSH, BARE, { x: 336, y: 124 })).toEqual(['down 330', 'up 336']);
    expect(stroke(BRUSH, BARE, { x: 400, y: 120 }).slice(-3)).toEqual([
      'clean sheet',
      'down 330',
      'up 400',
    ]);
  });

  test.each([{ tool: 'hand' }, { tool: 'googly-eyes' }, { tool: 'bucket', colour: '#e8283c' }])(
    'is hers to keep once she has used the $tool on it',
    async (holding) => {
      const { stroke } = await invite();
      expect([...stroke(holding, BARE), ...stroke(BRUSH, BARE)]).not.toContain('clean sheet');
    },
  );

  test('never clears another page', async () => {
    const { stroke, page, invitation } = await invite();
    page.id = 'a page to colour';
    await invitation.check();
    expect(stroke(BRUSH, BARE)).not.toContain('clean sheet');
  });
});
