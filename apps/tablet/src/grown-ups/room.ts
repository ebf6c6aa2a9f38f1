import type { Stowable } from '../choice';
import type { Album } from '../gallery/album';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { storageNote, welcomeCard } from './advice';
import { bringPicture } from './bring';
import { Pages } from './pages';
import { openPanel } from './panel';
import { bugReport } from './report';
import { doodleShelf, motionPermission, volumeSlider } from './settings';
import { shelfSwitches } from './shelf-switches';

export interface RoomOptions {
  readonly album: Album;
  readonly sounds: Sounds;
  /** Fills the shelves again, without these. */
  restock(away: readonly Stowable[]): void;
}

/** What stands behind the gate. Resolves when it has closed. */
export async function openRoom({ album, sounds, restock }: RoomOptions): Promise<void> {
  const pages = new Pages(album);
  await openPanel(
    'room',
    t('For grown-ups'),
    pages.trouble,
    welcomeCard(),
    storageNote(),
    pages.element,
    bringPicture(album, () => pages.refresh()),
    shelfSwitches(restock),
    doodleShelf(restock),
    volumeSlider(sounds),
    motionPermission(),
    bugReport(album),
  ).closed;
}
