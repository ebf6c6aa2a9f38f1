import { PAGE_WIDTH } from '@splodge/kernel';
import { brief } from '../format';
import { BALLS } from './ball-and-mug';
import { type Experiment, stroke, thingCalled } from './experiment';

/** Where the scene lays the stripe, and where it starts the ball. */
const STRIPE = 90;
const START = 40;
const LANE = 192;
const MARK = '#d9a000';

export const ballAndPaint: Experiment<{ ball: string; speed: number }> = {
  scene: 'try-ball-and-paint',
  title: 'Ball through paint',
  lookFor:
    "The pairs of arrows are one turn of the ball apart, and each points at a fainter print of the stripe. A marble's are close and a football's far apart. The paint in all stays the same, because a ball only moves it about.",
  settings: { ball: 'tennis-ball', speed: 170 },
  controls: {
    ball: { label: 'Ball', options: BALLS },
    speed: { label: 'Speed, cells/s', range: [60, 300, 5] },
  },
  frame: [0, 42, 400, 300],
  holds: () => ({ tool: 'hand' }),
  vary: (steps, { ball, speed }) =>
    steps.map((step) => (step.id === 'ball' ? { ...step, kind: ball, vx: speed } : step)),
  actions: {
    'Roll it back': {
      plan(session, { speed }) {
        const ball = thingCalled(session, 'ball');
        if (!ball) return [];
        const way = ball.x > STRIPE ? -1 : 1;
        const to = { x: ball.x + 0.2 * speed * way, y: ball.y };
        return stroke('back', { tool: 'hand' }, [ball, to], 0.2);
      },
    },
  },

  read(session) {
    const ball = thingCalled(session, 'ball');
    if (!ball) return [{ label: 'ball', text: 'gone' }];
    const { readings, ledger } = session.world.look();
    const all = ledger.pigment.present;
    const onPaper = (readings.paper as { pigment: number }).pigment;
    const turn = 2 * Math.PI * ball.radius;
    const part = (value: number) => ({ text: value.toFixed(1), bar: { value, most: all } });
    return [
      { label: 'one turn', text: `${brief(turn)} cells` },
      { label: 'turns from the start', text: ((ball.x - START) / turn).toFixed(1) },
      { label: 'paint on the paper', ...part(onPaper) },
      { label: 'paint carried', ...part(all - onPaper) },
      { label: 'paint in all', ...part(all) },
    ];
  },

  draw(pen, session) {
    const radius = thingCalled(session, 'ball')?.radius;
    if (!radius) return;
    const turn = 2 * Math.PI * radius;
    for (let x = STRIPE + turn; x < PAGE_WIDTH; x += turn) {
      for (const side of [-1, 1]) pen.arrow(x, LANE + side * (radius + 18), 0, -12 * side, MARK);
    }
  },
};
