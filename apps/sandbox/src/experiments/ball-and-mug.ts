import type { bodies } from '@splodge/plugin-bodies';
import { brief } from '../format';
import { afterEachStep, type Experiment, highest, thingCalled } from './experiment';

export const BALLS = ['football', 'beach-ball', 'tennis-ball', 'bouncy-ball', 'marble'];

export const ballAndMug: Experiment<{ ball: string; speed: number; fill: number }> = {
  scene: 'try-ball-and-mug',
  title: 'Ball against mug',
  lookFor:
    'A mug goes over only if the knock lifts its middle past the edge of its foot. The football does it at 160 cells a second. At that speed a tennis ball or a marble is too light and strikes too low. How slowly can the football roll and still do it?',
  settings: { ball: 'football', speed: 160, fill: 1 },
  controls: {
    ball: { label: 'Ball', options: BALLS },
    speed: { label: 'Speed, cells/s', range: [30, 400, 5] },
    fill: { label: 'Mug filled to', range: [0, 1, 0.1] },
  },
  frame: [110, 70, 325, 244],
  vary: (steps, { ball, speed, fill }) =>
    steps.map((step) =>
      step.id === 'ball' ? { ...step, kind: ball, vx: speed } : { ...step, fill },
    ),

  watch(session) {
    afterEachStep(session, () => {
      const lean = Number(thingCalled(session, 'mug')?.lean ?? 0);
      if (lean > highest(session, 'leant')) session.note('leant', 'mug', lean);
    });
  },

  read(session, { speed }) {
    const mug = thingCalled(session, 'mug');
    const ball = session
      .api<typeof bodies>('bodies')
      ?.all()
      .find(({ id }) => id === 'ball');
    const verdict = ['tipped', 'rattled'].find((event) => session.notes(event, 'mug').length > 0);
    const lean = (highest(session, 'leant') * 180) / Math.PI;
    const fill = Number(mug?.fill ?? 0);
    const now = ball ? Math.hypot(ball.vx, ball.vy) : 0;
    return [
      { label: 'mug', text: verdict ?? 'standing', tag: verdict },
      { label: 'furthest lean', text: `${lean.toFixed(1)}°`, bar: { value: lean, most: 90 } },
      {
        label: 'still in the mug',
        text: `${Math.round(100 * fill)}%`,
        bar: { value: fill, most: 1 },
      },
      { label: "ball's mass", text: ball ? `${brief(1000 * ball.mass)} g` : '–' },
      {
        label: "ball's speed",
        text: `${Math.round(now)} cells/s`,
        bar: { value: now, most: speed },
      },
    ];
  },
};
