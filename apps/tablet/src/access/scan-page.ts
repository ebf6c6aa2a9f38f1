import type { Point } from '@splodge/host';
import { t } from '../language';
import { PAD_ART } from './art';
import type { Cursor } from './cursor';
import type { Pad } from './pad';
import { type Scan, scanControls, wayOut } from './scan-controls';
import { boxOf, branchesIn } from './scan-tree';

/** Cells from one stop of a sweep to the next: when it moves by itself, and when each is a press. */
const [GLIDING, STEPPING] = [8, 32];
/** A sweep that moves by itself goes this many cells in the time that a scan stays on a button. */
const CELLS_PER_DWELL = 64;
/** Cells. The radius of a loop as tall as the page. */
const WIDEST_LOOP = 184;

export interface PageScan extends Scan {
  readonly page: HTMLElement;
  readonly cursor: Cursor;
  readonly pad: Pad;
}

/** Sweeps a line over the page, and takes the cursor with it. Returns whether it was stopped there. */
async function sweep(
  scan: PageScan,
  axis: keyof Point,
  from: number,
  to: number,
): Promise<boolean> {
  const { scanner, highlight, page, cursor } = scan;
  const gap = scanner.dwell ? GLIDING : STEPPING;
  const count = Math.max(1, Math.floor(Math.abs(to - from) / gap));
  const stops = Array.from({ length: count }, (_, at) => ({
    dwell: gap / CELLS_PER_DWELL,
    show() {
      cursor.moveTo({ ...cursor.at, [axis]: from + Math.sign(to - from) * (at + 0.5) * gap });
      const across = { [axis]: cursor.onScreen(cursor.at)[axis] };
      highlight.show({ ...boxOf(page), ...across, [axis === 'x' ? 'width' : 'height']: 0 }, 'line');
    },
  }));
  const stop = await scanner.pick([...stops, wayOut(scan, page)]);
  return stops.some((each) => each === stop);
}

async function pickPoint(scan: PageScan): Promise<boolean> {
  const { size, aim } = scan.cursor;
  if (!aim?.move.isRound) return (await sweep(scan, 'x', 0, size.x)) && sweep(scan, 'y', 0, size.y);
  const { x } = aim.from;
  return sweep(scan, 'x', x, x < size.x / 2 ? x + WIDEST_LOOP : x - WIDEST_LOOP);
}

/** Presses a button of the pad, and sees its move through. Returns whether the pad is still wanted. */
async function makeMove(scan: PageScan, button: HTMLElement): Promise<boolean> {
  const { scanner, highlight, cursor, pad } = scan;
  button.click();
  await pad.done;
  if (cursor.isDown) {
    const show = (): void => {
      highlight.show(boxOf(button), 'control', PAD_ART.hold);
      scan.name(t('Let go'));
    };
    await scanner.pick([{ show }]);
    cursor.lift();
  } else if (cursor.aim) {
    const isPicked = await pickPoint(scan);
    highlight.hide();
    if (isPicked) await cursor.confirm();
    else cursor.cancel();
    pad.open();
    return false;
  }
  return pad.isOpen;
}

/** Picks a point and then offers the pad's moves, again and again, until the child takes a way out. */
export async function scanPage(scan: PageScan, isWanted: () => boolean): Promise<void> {
  const { page, cursor, pad } = scan;
  page.classList.add('scanned');
  cursor.cancel();
  const press = async (button: HTMLElement): Promise<boolean> =>
    (await makeMove(scan, button)) && isWanted();
  while (isWanted() && (pad.isOpen || (await pickPoint(scan)))) {
    pad.open();
    if ((await scanControls(scan, branchesIn(pad.element), press)) !== 'finished') break;
  }
  pad.close();
  page.classList.remove('scanned');
  cursor.cancel();
}
