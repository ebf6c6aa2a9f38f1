import type { View } from '@splodge/view';
import { speechSettings, switchSettings } from '../access/settings-section';
import type { Stowable } from '../choice';
import type { Albums } from '../gallery/albums';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { storageNote, welcomeCard } from './advice';
import { bringPicture } from './bring';
import { ChildList } from './child-list';
import { languagePicker } from './language';
import { Pages } from './pages';
import { openPanel } from './panel';
import { bugReport } from './report';
import { doodleShelf, motionPermission, volumeSlider } from './settings';
import { shelfSwitches } from './shelf-switches';

export interface RoomOptions {
  readonly albums: Albums;
  readonly sounds: Sounds;
  readonly views: readonly View[];
  /** Fills the shelves again, without these. */
  restock(away: readonly Stowable[]): void;
}

/** What stands behind the gate. Resolves when it has closed. A change of language builds it afresh. */
export async function openRoom(
  options: RoomOptions,
  before?: { isWelcoming: boolean },
): Promise<void> {
  const { albums, sounds, views, restock } = options;
  const pages = new Pages(albums);
  const welcome = welcomeCard(before?.isWelcoming);
  const language = languagePicker(views, () => dialog.close('translated'));
  const { dialog, closed } = openPanel(
    'room',
    t('For grown-ups'),
    pages.trouble,
    language,
    welcome,
    storageNote(),
    pages.element,
    bringPicture(albums, () => pages.showInHand()),
    new ChildList(albums, () => pages.refresh()).element,
    shelfSwitches(restock),
    doodleShelf(() => albums.inHand.store.child, restock),
    volumeSlider(sounds),
    speechSettings(),
    switchSettings(),
    motionPermission(),
    bugReport(albums),
  );
  if (before) language.querySelector('select')?.focus();
  if ((await closed) === 'translated') await openRoom(options, { isWelcoming: welcome.open });
}
