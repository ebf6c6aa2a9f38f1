import type { ShelfItem, View } from '@splodge/view';
import { VESSELS } from '../vessels';
import { containerView, lidView, VESSEL_SHADERS } from './draw';
import { LID_ICON, vesselIcon } from './icons';
import { LOOKS } from './looks';
import { VOICES } from './voices';
import { words } from './words';

const PLACES: Readonly<Record<string, Pick<ShelfItem, 'shelf' | 'order'>>> = {
  mug: { shelf: 'drinks', order: 10 },
  teacup: { shelf: 'drinks', order: 12 },
  'paper-cup': { shelf: 'drinks', order: 16 },
  'cola-bottle': { shelf: 'drinks', order: 30 },
  lid: { shelf: 'drinks', order: 32 },
  flask: { shelf: 'science', order: 16 },
};

const ITEMS = [
  ...VESSELS.map((vessel) => {
    const look = LOOKS[vessel.id];
    return { id: vessel.id, label: look.label, picture: vesselIcon(vessel, look) };
  }),
  { id: 'lid', label: 'Bottle lid', picture: LID_ICON },
];

export const containersView: View = {
  id: 'containers',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: ITEMS.map(
    ({ id, label, picture }): ShelfItem => ({
      id,
      label,
      ...PLACES[id],
      icon: () => picture,
      tool: id,
      draggable: true,
    }),
  ),
  figures: [containerView, lidView],
  shaders: VESSEL_SHADERS,
  voices: VOICES,
};
