import { DT, definePlugin, fromPackage, type Trace } from '@splodge/kernel';
import { easeShare, exp, hypot, hypot3, type Vec2 } from '@splodge/math';
import manifest from '../package.json';
import { FAINTEST, type Field, fade, sample, write } from './field';
import {
  CHANNELS,
  type Channel,
  FADE_SECONDS,
  joltLevel,
  joltReach,
  loomingSize,
  MOTION_FLOOR,
  motionReach,
  movementLevel,
  noiseReach,
} from './levels';
import { fadeOwn, noteOwn, type OwnTrace, ownLevel } from './own';
import { type Alarm, follow, judge, type Sensitivity, type Watch } from './startle';

export interface Listener extends Vec2 {
  /** What it made itself does not alarm it. */
  readonly owner: number;
  readonly watch: Watch;
}

export interface Senses {
  /** The level of one field at a point, less what `owner` has put there itself. */
  level(channel: Channel, x: number, y: number, owner?: number): number;
  /** The one way that every animal reads the fields. Call it once a step: it moves the watch on. */
  notice(listener: Listener, sensitivity: Sensitivity): Readonly<Alarm>;
}

const GRID = { type: 'f32', cell: 8 } as const;
/** A field that changes by less than this across two of its values points nowhere. */
const FLAT = 1e-4;

/** Adds the downhill direction of a field, at a length of `weight`. */
function addDownhill(alarm: Alarm, field: Field, { x, y }: Vec2, weight: number): void {
  const dx = sample(field, x - field.cell, y) - sample(field, x + field.cell, y);
  const dy = sample(field, x, y - field.cell) - sample(field, x, y + field.cell);
  const steepness = hypot(dx, dy);
  if (steepness < FLAT) return;
  alarm.awayX += (weight * dx) / steepness;
  alarm.awayY += (weight * dy) / steepness;
}

export const senses = definePlugin({
  id: 'senses',
  ...fromPackage(manifest),
  layers: { noise: GRID, vibration: GRID, motion: GRID },
  state: (): Record<Channel, OwnTrace[]> => ({ noise: [], vibration: [], motion: [] }),
  setup(context): Senses {
    const { state, layers, hooks } = context;
    const alarm: Alarm = { threat: 0, isStartled: false, excess: 0, awayX: 0, awayY: 0 };

    const leave = (channel: Channel, trace: Trace, level: number, reach: number): void => {
      if (!(level >= FAINTEST)) return;
      write(layers[channel], trace.x, trace.y, level, reach);
      noteOwn(state[channel], trace.owner, level);
    };
    const pass = (seconds: number): void => {
      for (let at = 0; at < CHANNELS.length; at++) {
        const channel = CHANNELS[at];
        if (state[channel].length === 0 && !layers[channel].isAwake) continue;
        const kept = exp(-seconds / FADE_SECONDS[channel]);
        fade(layers[channel], kept);
        fadeOwn(state[channel], kept);
      }
    };
    const levelIn = (
      field: Field,
      own: OwnTrace[],
      x: number,
      y: number,
      owner: number,
    ): number => {
      const there = sample(field, x, y);
      return there && Math.max(0, there - ownLevel(own, owner));
    };
    /** Adds one field's threat to the alarm, and returns the new memory of it. */
    // biome-ignore format: the field, then the listener
    const heed = (
      field: Field, own: OwnTrace[],
      listener: Listener, memory: number, weight: number, share: number,
    ): number => {
      if (weight === 0) return memory;
      const level = levelIn(field, own, listener.x, listener.y, listener.owner);
      const threat = (level - memory) * weight;
      if (threat > 0) {
        alarm.threat += threat;
        addDownhill(alarm, field, listener, threat);
      }
      return follow(memory, level, share);
    };
    // A crowd is mostly of one species, and an exponential is slow.
    const adapting = { seconds: Number.NaN, share: Number.NaN };

    context.on(hooks.sound, (sound) => {
      leave('noise', sound, sound.loudness, noiseReach(sound.loudness));
    });
    context.on(hooks.jolt, (jolt) => {
      const strength = joltLevel(jolt.energy);
      leave('vibration', jolt, strength, joltReach(strength, jolt.size));
    });
    context.on(hooks.motion, (motion) => {
      const size = loomingSize(motion);
      const strength = movementLevel(size, hypot3(motion.vx, motion.vy, motion.vz));
      if (strength >= MOTION_FLOOR) leave('motion', motion, strength, motionReach(size));
    });
    context.onStep('fade', () => pass(DT));
    context.on(hooks.skip, pass);

    return {
      level: (channel, x, y, owner = 0) => levelIn(layers[channel], state[channel], x, y, owner),
      notice(listener, sensitivity) {
        const { watch } = listener;
        const { noise, vibration, motion, adaptSeconds } = sensitivity;
        if (adapting.seconds !== adaptSeconds) adapting.share = easeShare(DT, adaptSeconds);
        adapting.seconds = adaptSeconds;
        const { share } = adapting;
        alarm.threat = alarm.awayX = alarm.awayY = 0;
        watch.noise = heed(layers.noise, state.noise, listener, watch.noise, noise, share);
        watch.vibration = heed(
          layers.vibration,
          state.vibration,
          listener,
          watch.vibration,
          vibration,
          share,
        );
        watch.motion = heed(layers.motion, state.motion, listener, watch.motion, motion, share);
        const length = hypot(alarm.awayX, alarm.awayY) || 1;
        alarm.awayX /= length;
        alarm.awayY /= length;
        judge(watch, sensitivity.threshold, alarm);
        return alarm;
      },
    };
  },
});
