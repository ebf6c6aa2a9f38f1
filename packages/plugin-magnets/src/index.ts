import { createContact, definePlugin, fromPackage, gapToFoot, SHOW_STAGE } from '@splodge/kernel';
import { atan2 } from '@splodge/math';
import { type BodiesEvent, type Body, bodies, footUnder, SUBSTANCES } from '@splodge/plugin-bodies';
import { type Material, paper, volumeOf } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { Filings } from './filings';
import { BUILD, FILINGS_COLOUR, MAGNET, polesOf, TUFT } from './magnet';
import { Pull } from './pull';
import type { MagnetsEvent, MagnetsState } from './state';

export type { MagnetsEvent };

// biome-ignore format: one row
const FILINGS: Material = { id: 'iron-filings', form: 'dust', colour: FILINGS_COLOUR, graininess: 0.45, sparkle: 0.12, isMagnetic: true, conducts: true };

export const magnets = definePlugin({
  id: 'magnets',
  ...fromPackage(manifest),
  state: (): MagnetsState => ({ clinging: [], tufts: [], layout: 0, stillFor: 0, restlessFor: 0 }),

  setup(context): void {
    const { state, hooks } = context;
    const loose = context.require(bodies);
    const sheet = context.require(paper);
    sheet.materials.add(FILINGS);

    const { mass, radius, height } = BUILD;
    const foot = createContact({
      mass,
      radius,
      height,
      pressure: 0.25,
      firmness: 1,
      plough: 0.4,
      slip: 1,
      maker: 'magnet',
    });
    loose.define({
      id: 'magnet',
      build: BUILD,
      madeOf: { ...SUBSTANCES.steel, id: 'magnet-steel', magnetism: 1 },
      voice: 'magnet-knock',
      create: () => null,
      moved: (body, dx, dy) => context.press(footUnder(foot, body, dx, dy, 0)),
      landed: (body, speed) => context.press(footUnder(foot, body, 0, 0, -speed)),
    });

    const all = loose.follow((body): body is Body => (loose.madeOf(body)?.magnetism ?? 0) > 0);
    const pull = new Pull(context, loose, all);
    const filings = new Filings(context, sheet, all);
    context.onStep(
      'things',
      () => {
        if (all.length > 0 || state.clinging.length > 0) pull.step();
        if (all.length > 0) filings.step();
      },
      { before: ['bodies'] },
    );

    const volumeOn = ({ id }: Body): number => {
      const tufts = state.tufts.find((one) => one.id === id);
      return tufts ? volumeOf(tufts.loads) : 0;
    };
    const clean = (id: string, door: string): void => {
      const at = state.tufts.findIndex((tufts) => tufts.id === id);
      if (at >= 0) sheet.discardAll(state.tufts.splice(at, 1), door);
    };
    context.on(sheet.hooks.census, (count) => count(state.tufts));
    context.onEvent<BodiesEvent>('left', ({ id }) => clean(id, 'put-away'));
    context.onContact('loose', (contact) => {
      if (contact.takes === 'nothing') return;
      for (const magnet of all)
        if (gapToFoot(contact, magnet.x, magnet.y) < magnet.radius) clean(magnet.id, 'wiped');
    });

    context.on(hooks.show, (list) => {
      for (const body of all) if (body.kind === 'magnet') list.add(MAGNET, body);
    });
    context.on(
      hooks.show,
      (list) => {
        for (const magnet of all) {
          const volume = volumeOn(magnet) / 2;
          if (volume === 0) continue;
          for (const { x, y } of polesOf(magnet)) {
            const angle = magnet.halfLength > 0 ? atan2(y - magnet.y, x - magnet.x) : magnet.angle;
            list.add(TUFT, { x, y, angle, volume });
          }
        }
      },
      SHOW_STAGE.draped,
    );
    context.on(
      hooks.look,
      (look) => {
        for (const magnet of all) look.amend(magnet.id, { filings: volumeOn(magnet) });
      },
      { after: ['bodies'] },
    );
  },
});
