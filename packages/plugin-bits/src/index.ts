import {
  DT,
  definePlugin,
  fromPackage,
  InputError,
  isOnPage,
  onceOnPage,
  SHOW_STAGE,
} from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { air } from '@splodge/plugin-air';
import type { creatures } from '@splodge/plugin-creatures';
import type { heat } from '@splodge/plugin-heat';
import type { paper } from '@splodge/plugin-paper';
import type { tilt } from '@splodge/plugin-tilt';
import manifest from '../package.json';
import {
  addBit,
  type Bit,
  type BitsState,
  BUILDS,
  createBit,
  removeBit,
  roomFor,
  type Surroundings,
} from './bit';
import { brush, isTaken, mayDisturb } from './brushing';
import { confettiTool } from './confetti';
import { Drift } from './drift';
import { CHOSEN, FIGURES } from './figures';
import { loosen, SOFTENS_AT } from './glue';
import { Beneath } from './overpaint/beneath';
import { overpaintPicture } from './overpaint/picture';
import { createStickers, poseOf, type Stickers, stickerTool } from './stickers';

export type * from './events';
export type { Bit, Stickers };

/** Glue and fire are looked at once in this many steps. */
const CHECK_PERIOD = 20;
/** Cells for each step of the drift's `period`. A sticker that is shoved no further waits for its next check to hide what it has come onto. */
const NUDGE = 0.75;
/** Water does not stand on the page for longer than about this many seconds of a skip. */
const LONGEST_SOAK = 10;

function isLyingSticker({ kind, z, vx, vy }: Bit): boolean {
  return kind === 'sticker' && z === 0 && vx === 0 && vy === 0;
}

export const bits = definePlugin({
  id: 'bits',
  ...fromPackage(manifest),
  state: (): BitsState => ({ bits: [], presses: new Uint8Array(0) }),
  layers: { beneath: { type: 'u32' }, marksBeneath: { type: 'u32', cell: 0.5 } },

  setup(context): Stickers {
    const { state, hooks, layers } = context;
    const around: Surroundings = {
      air: context.optional<typeof air>('air'),
      tilt: context.optional<typeof tilt>('tilt'),
      paper: context.optional<typeof paper>('paper'),
      heat: context.optional<typeof heat>('heat'),
      creatures: context.optional<typeof creatures>('creatures'),
    };
    const drift = new Drift(around);
    const stickers = createStickers(context, around);
    const beneath =
      around.paper && new Beneath(state, around.paper, layers.beneath, layers.marksBeneath);
    if (around.paper && beneath) context.picture(overpaintPicture(state, around.paper, beneath));

    context.on(hooks.restored, () => {
      state.bits = state.bits.map(createBit);
      beneath?.forget();
    });
    // Before anything presses.
    context.onStep('forces', () => beneath?.step());
    context.onStep('things', () => {
      const { bits } = state;
      const { step } = context.clock;
      if (bits.length === 0) return;
      drift.prepare(bits.length);
      for (let i = bits.length - 1; i >= 0; i--) {
        const bit = bits[i];
        if (bit.holder || bit.isWorn) continue;
        const hasMoved = drift.step(bit, step + i);
        const isChecked = (step + i) % CHECK_PERIOD === 0 && bit.z === 0;
        if (isLyingSticker(bit)) beneath?.lay(bit, isChecked ? 0 : NUDGE * drift.period);
        if (!hasMoved && !isChecked) continue;
        if (isChecked && bit.glue > 0) loosen(bit, CHECK_PERIOD * DT, around);
        if (!isOnPage(bit.x, bit.y)) removeBit(context, bit, 'left');
        else if (isChecked && around.heat?.isAwake && around.heat.isBurning(bit.x, bit.y, 1))
          removeBit(context, bit, 'burnt');
      }
    });
    context.onContact('bits', (contact) => {
      beneath?.press(contact);
      if (!mayDisturb(contact)) return;
      const reach =
        1.5 * contact.radius + contact.halfLength + hypot(contact.sweptX, contact.sweptY);
      const { x, y } = contact;
      const { bits } = state;
      for (let i = bits.length - 1; i >= 0; i--) {
        const bit = bits[i];
        const within = reach + bit.radius;
        if (Math.abs(bit.x - x) >= within || Math.abs(bit.y - y) >= within || bit.isWorn) continue;
        if (isTaken(bit, contact)) removeBit(context, bit, 'rubbed-out');
        else brush(bit, contact, around);
      }
    });
    // Before the paper's own turn, while the water is still there.
    context.on(
      hooks.skip,
      (seconds) => {
        for (const bit of state.bits) {
          if (bit.holder || bit.isWorn) continue;
          loosen(bit, Math.min(seconds, LONGEST_SOAK), around);
          if (seconds >= 1) bit.z = bit.vx = bit.vy = bit.vz = bit.tumble = 0;
        }
      },
      { stage: -1, before: ['heat'] },
    );
    if (around.heat) {
      context.on(around.heat.hooks.bake, (celsius) => {
        if (celsius > SOFTENS_AT) for (const bit of state.bits) if (!bit.isWorn) bit.glue = 0;
      });
    }

    for (const [kind, name] of [
      ['confetti', 'pieces of confetti'],
      ['sticker', 'stickers'],
    ] as const) {
      context.kind({
        id: kind,
        check() {
          if (roomFor(context, kind) <= 0)
            throw new InputError(`a page holds at most ${BUILDS[kind].most} ${name}`, 'kind');
        },
        place: ({ id, x, y, vx, vy, angle }) => addBit(context, kind, { id, x, y, vx, vy, angle }),
      });
    }
    context.tool(confettiTool(context));
    context.tool(onceOnPage(stickerTool(context, stickers)));
    context.on(hooks.look, (look) => {
      for (const { id, kind, x, y, z, vx, vy, radius, glue, picture, isWorn } of state.bits) {
        look.add({
          id,
          kind,
          x,
          y,
          z,
          vx,
          vy,
          radius,
          stuck: glue > 0,
          ...(picture && { picture }),
          ...(isWorn && { worn: true }),
        });
      }
    });
    context.on(
      hooks.show,
      (list) => {
        for (const bit of state.bits) {
          if (bit.isWorn) continue;
          if (bit.picture) list.add(CHOSEN, poseOf(bit));
          else list.add(FIGURES[bit.kind], bit);
        }
      },
      SHOW_STAGE.flat,
    );
    return stickers;
  },
});
