import { definePlugin, fromPackage, type Gesture } from '@splodge/kernel';
import manifest from '../package.json';
import { hammer } from './hammer';
import { iron } from './iron';
import { slammedPin } from './pin';
import { addRollingPin, type Pin } from './rolling-pin';
import { OUT_OF_SIGHT, type Striker, type SwingField } from './striker';
import { createSwing, createSwinger, liftOf, type Swing } from './swing';

const STRIKERS: Readonly<Record<string, Striker>> = { hammer, [slammedPin.id]: slammedPin };

function poseOf(pose: Record<SwingField, number>, swing: Swing, striker: Striker): void {
  const { phase, steps } = swing;
  const risen = phase === 'rising' ? steps / striker.riseSteps : 0;
  const isDown = phase === 'resting';
  pose.x = isDown ? swing.markX : swing.x;
  pose.y = isDown ? swing.markY : swing.y;
  pose.size = swing.size;
  pose.side = swing.side ?? 1;
  pose.lift = swing.waited > 0 ? OUT_OF_SIGHT : liftOf(swing, striker);
  pose.impact = isDown ? (steps + 1) / striker.restSteps : 0;
  pose.alpha = swing.isHeld ? 1 : 1 - risen * risen;
}

export const presses = definePlugin({
  id: 'presses',
  ...fromPackage(manifest),
  state: () => ({ swings: [] as Swing[], pins: [] as Pin[] }),
  setup(context): void {
    const { state, hooks } = context;
    const advance = createSwinger(context);
    const pose = { x: 0, y: 0, size: 0, lift: 0, impact: 0, alpha: 1, side: 1 };
    const swingOf = (gesture: Gesture): Swing | undefined =>
      state.swings.find(({ owner }) => owner === gesture.owner);

    context.tool({
      id: hammer.id,
      down(gesture) {
        state.swings.push(createSwing(gesture));
      },
      move(gesture) {
        const swing = swingOf(gesture);
        if (!swing) return;
        swing.x = gesture.x;
        swing.y = gesture.y;
      },
      up(gesture) {
        const swing = swingOf(gesture);
        if (swing) swing.isHeld = false;
      },
      cancel(gesture) {
        state.swings = state.swings.filter(({ owner }) => owner !== gesture.owner);
      },
    });
    addRollingPin(context, (gesture) => {
      state.swings.push({ ...createSwing(gesture), isHeld: false });
    });
    context.tool(iron(context));

    context.onStep(
      'tools',
      () => {
        const { swings } = state;
        let left = 0;
        for (let i = 0; i < swings.length; i++) {
          if (advance(swings[i], STRIKERS[swings[i].tool])) swings[left++] = swings[i];
        }
        swings.length = left;
      },
      { after: ['kernel'] },
    );
    context.on(hooks.hazards, (hazards) => {
      for (const swing of state.swings) {
        const striker = STRIKERS[swing.tool];
        poseOf(pose, swing, striker);
        if (swing.waited > 0) continue;
        const { outline } = hazards.add(swing.tool, swing.owner);
        striker.outline(outline, pose, hooks.upright.call() ?? 0);
      }
    });
    context.on(hooks.show, (list) => {
      for (const swing of state.swings) {
        poseOf(pose, swing, STRIKERS[swing.tool]);
        list.add(STRIKERS[swing.tool].figure, pose);
      }
    });
  },
});
