import { views } from '@splodge/preset/view';
import { type Art, PALETTE, SHELVES } from '@splodge/view';
import { flame } from '../art/gallery';
import { SHELF_LOOKS } from '../art/shelves';
import { entriesOf } from '../choice';
import { element, pictureOf } from '../controls/dom';
import { LEVEL } from '../controls/level';
import { MAGNIFIER } from '../glass/glass';
import { msg, t } from '../language';
import { input, section } from './panel';
import {
  isOut,
  putAway,
  type Stowable,
  setPutAway,
  type Thing,
  withShelf,
  withThing,
} from './put-away';

type Away = readonly Stowable[];

const SETS: readonly { label: string; about: string; away: Away }[] = [
  {
    label: msg('Little ones'),
    about: msg('A dozen things, and no fire'),
    away: ['set:little', 'fire'],
  },
  { label: msg('Art lesson'), about: msg('Paints and crafts'), away: ['set:art', 'fire'] },
  { label: msg('Everything'), about: msg('All the shelves, and fire'), away: [] },
];

/** A choice of set, and a switch for fire, for each shelf and for each single thing. */
export function shelfSwitches(restock: (away: Away) => void): HTMLElement {
  /** Each of these functions brings one switch up to date. */
  const updates: ((away: Away) => void)[] = [];
  const show = (away = putAway()): void => {
    for (const update of updates) update(away);
  };
  const control = (
    box: HTMLInputElement,
    isOn: (away: Away) => boolean,
    turned: (away: Away, isWanted: boolean) => Away,
  ): HTMLInputElement => {
    updates.push((away) => {
      box.checked = isOn(away);
    });
    box.addEventListener('change', () => {
      setPutAway(turned(putAway(), box.checked));
      show();
      restock(putAway());
    });
    return box;
  };
  const toggle = (): HTMLInputElement => input('checkbox', { role: 'switch' });
  const row = (art: Art, label: string, box: HTMLInputElement): HTMLElement =>
    element('label', 'switch', pictureOf(art), t(label), box);

  const sets = SETS.map(({ label, about, away: set }) => {
    const isChosen = (away: Away): boolean =>
      away.length === set.length && set.every((name) => away.includes(name));
    const box = control(input('radio', { name: 'set' }), isChosen, () => set);
    const words = element('span', '', t(label), ' ', element('small', '', t(about)));
    return element('label', 'switch', box, words);
  });
  const fire = control(
    toggle(),
    (away) => !away.includes('fire'),
    (away, isWanted) => (isWanted ? away.filter((name) => name !== 'fire') : [...away, 'fire']),
  );
  const thingRow = (thing: Thing): HTMLElement => {
    const box = control(
      toggle(),
      (away) => isOut(thing, away),
      (away, isWanted) => withThing(away, thing, isWanted),
    );
    // It cannot come out while its shelf or fire is away.
    updates.push((away) => {
      box.disabled = !isOut(thing, withThing(away, thing, true));
    });
    return row(thing.icon(PALETTE.blue), thing.label, box);
  };

  const all = [LEVEL, MAGNIFIER, ...entriesOf(views)];
  const shelves = SHELVES.map((shelf) => ({
    ...SHELF_LOOKS[shelf],
    shelf,
    things: all.filter((thing) => thing.shelf === shelf),
  })).filter(({ things }) => things.length > 0);
  const shelfRows = shelves.map(({ art, label, shelf, things }) => {
    const isOn = (away: Away): boolean => things.some((thing) => isOut(thing, away));
    const box = control(toggle(), isOn, (away, isWanted) =>
      withShelf(away, shelf, things, isWanted),
    );
    return row(art, label, box);
  });

  // Over a hundred pictures, so they are drawn only when they are asked for.
  const single = element('details', 'single-things', element('summary', '', t('Single things')));
  const fill = (): void => {
    for (const { label, things } of shelves)
      single.append(
        element('h3', '', t(label)),
        element('div', 'switches', ...things.map(thingRow)),
      );
    show();
  };
  single.addEventListener('toggle', fill, { once: true });

  const choice = element('div', 'switches sets', ...sets);
  Object.assign(choice, { role: 'radiogroup', ariaLabel: t('Set of things') });
  show();
  const switches = element('div', 'switches', row(flame, msg('Fire'), fire), ...shelfRows);
  return section(t('Out to play with'), choice, switches, single);
}
