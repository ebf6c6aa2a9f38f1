import { definePlugin, fromPackage } from '@splodge/kernel';
import type { bodies } from '@splodge/plugin-bodies';
import type { creatures } from '@splodge/plugin-creatures';
import { paper } from '@splodge/plugin-paper';
import type { tilt } from '@splodge/plugin-tilt';
import manifest from '../package.json';
import { setUpGoopStrings } from './goop/setup';
import { setUpLengths } from './length/setup';
import { offerToys } from './length/toys';
import { addDragsAndBonds } from './migrations';
import { freshState } from './state';

export type * from './events';

export const strings = definePlugin({
  id: 'strings',
  ...fromPackage(manifest),
  state: freshState,
  migrations: [addDragsAndBonds],

  setup(context): void {
    const sheet = context.require(paper);
    setUpGoopStrings(context, sheet);
    setUpLengths(
      context,
      sheet,
      context.optional<typeof bodies>('bodies'),
      context.optional<typeof tilt>('tilt'),
    );
    const animals = context.optional<typeof creatures>('creatures');
    if (animals) offerToys(context, animals);
  },
});
