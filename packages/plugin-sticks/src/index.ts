import { definePlugin, type Figure, fromPackage } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { type Body, type BodyKind, bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { type Breaking, knock, press, snapOff } from './breaking';
import { Candles, WAX } from './candle';
import { type Field, figureOf } from './figures';
import { kindOf } from './kind';
import { holdInPlace, SORTS, type Sort, type Stick, type StickData } from './stick';

export type * from './events';

interface Known {
  readonly sort: Sort;
  readonly kind: BodyKind<StickData>;
  readonly figure: Figure<Field>;
}

export const sticks = definePlugin({
  id: 'sticks',
  ...fromPackage(manifest),

  setup(context): void {
    const loose = context.require(bodies);
    const sheet = context.require(paper);
    const wind = context.require(air);
    const warmth = context.require(heat);
    const candles = new Candles(context, sheet, wind, warmth, loose.up);
    const known = new Map(
      SORTS.map((sort) => [sort.id, { sort, kind: kindOf(sort), figure: figureOf(sort.id) }]),
    );
    const about = (stick: Stick): Known => known.get(stick.kind) as Known;
    const isStick = (body: Body): body is Stick => known.has(body.kind);
    const isPlanted = (body?: Body): body is Stick =>
      !!body && isStick(body) && !!body.data.root && !body.holder;
    const all = loose.follow(isStick);
    const breaking: Breaking = {
      context,
      addPiece: (stick) => loose.add(about(stick).kind, { id: context.newName(stick.kind) }),
    };
    sheet.materials.add(WAX);
    for (const { kind } of known.values()) loose.define(kind);

    // A bump comes while bodies are being moved, which is no time to change one's shape. They snap later in the step.
    const knocked: Stick[] = [];
    context.on(loose.hooks.bump, (bump) => {
      const { body, other, foot } = bump;
      if (foot && isPlanted(body)) bump.impulse = 0;
      if (other && isPlanted(body) && knock(body, about(body).sort, bump, other.mass, 1))
        knocked.push(body);
      if (isPlanted(other) && knock(other, about(other).sort, bump, body.mass, -1))
        knocked.push(other);
    });
    context.onStep(
      'things',
      () => {
        for (let stick = knocked.pop(); stick; stick = knocked.pop()) {
          if (!stick.data.isSnapped) snapOff(context, stick, about(stick).sort);
        }
        for (let i = 0; i < all.length; i++) {
          const stick = all[i];
          holdInPlace(stick);
          if (stick.data.isLit) candles.step(stick, about(stick).sort);
        }
      },
      { after: ['bodies'] },
    );

    context.onContact(
      'flames',
      (contact) => {
        for (let i = 0; i < all.length; i++)
          if (all[i].data.isLit && !all[i].holder) candles.press(all[i], contact);
      },
      { after: ['heat'] },
    );
    context.onContact('sticks', (contact) => {
      for (let i = all.length - 1; i >= 0; i--)
        if (isPlanted(all[i])) press(breaking, all[i], about(all[i]).sort, contact);
    });
    context.on(sheet.hooks.catchDrop, (drop) => {
      for (let i = 0; i < all.length; i++) if (all[i].data.isLit) candles.splash(all[i], drop);
      return undefined;
    });
    context.on(warmth.hooks.raiseFlame, (x, y, radius) => {
      for (const stick of all)
        if (about(stick).sort.wick && candles.isHeldTo(stick, x, y, radius)) return true;
      return undefined;
    });
    context.on(warmth.hooks.kindle, (x, y, radius) => {
      for (const stick of all) if (about(stick).sort.wick) candles.kindle(stick, x, y, radius);
    });
    context.on(warmth.hooks.bake, (celsius) => {
      for (const stick of [...all]) {
        const { sort } = about(stick);
        if (stick.data.isLit) candles.putOut(stick, 'snuffed');
        if (
          !sort.wick ||
          celsius < (sheet.materials.get(sort.wick.material).meltsAt ?? celsius + 1)
        )
          continue;
        candles.melt(stick, sort);
        loose.remove(stick, 'melting');
      }
    });
    context.on(
      context.hooks.skip,
      (seconds) => {
        for (const stick of all)
          if (stick.data.isLit) candles.skip(stick, about(stick).sort, seconds);
      },
      { after: ['bodies', 'paper'] },
    );

    context.on(context.hooks.hazards, (hazards) => {
      for (const stick of all) if (stick.data.isLit) candles.addHazard(stick, hazards);
    });

    const blown = { x: 0, y: 0 };
    context.on(context.hooks.show, (list) => {
      for (const stick of all) {
        const { x, y, z, angle, owner, data } = stick;
        if (data.isLit) wind.windAt(x, y, blown);
        else blown.x = blown.y = 0;
        const flags = {
          isStanding: data.root ? 1 : 0,
          isSnapped: +data.isSnapped,
          isLit: +data.isLit,
        };
        const { length, leanX, leanY } = data;
        list.add(about(stick).figure, {
          x,
          y,
          z,
          angle,
          owner,
          length,
          leanX,
          leanY,
          ...flags,
          windX: blown.x,
          windY: blown.y,
        });
      }
    });
  },
});
