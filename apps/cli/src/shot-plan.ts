import { DT, InputError, PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';

/** Cells of table that show round a whole page. */
const MARGIN = 12;
const WHOLE_PAGE: Rect = [-MARGIN, -MARGIN, PAGE_WIDTH + 2 * MARGIN, PAGE_HEIGHT + 2 * MARGIN];
/** Pixels along a side of the PNG. Software WebGL takes no larger texture. */
const LARGEST = 8192;

export interface ShotFlags {
  readonly at?: number;
  readonly frames?: number;
  readonly width?: number;
  readonly rect?: Rect;
}

/** What to draw, and where each moment goes in the PNG. Lengths are pixels. */
export interface ShotPlan {
  readonly rect: Rect;
  readonly width: number;
  readonly height: number;
  readonly frame: { readonly width: number; readonly height: number };
  readonly moments: readonly { readonly at: number; readonly x: number; readonly y: number }[];
}

export function planShot(seconds: number, flags: ShotFlags): ShotPlan {
  const { frames = 1, rect = WHOLE_PAGE, width = frames > 1 ? 1600 : 1024 } = flags;
  const { at = frames > 1 ? 0 : seconds } = flags;
  if (Math.round(at / DT) > Math.round(seconds / DT))
    throw new InputError(`${at} is after the scene's end at ${seconds} seconds`, '--at');

  // A few frames make one row. More make a sheet, so that each can still be seen.
  const columns = frames <= 4 ? frames : Math.ceil(Math.sqrt(frames));
  const gap = frames > 1 ? Math.ceil(width / 400) : 0;
  const across = Math.floor((width - gap * (columns - 1)) / columns);
  const down = Math.max(1, Math.round((across * rect[3]) / rect[2]));
  const height = Math.ceil(frames / columns) * (down + gap) - gap;
  if (height > LARGEST)
    throw new InputError(
      `the picture would be ${height} pixels high; the most is ${LARGEST}`,
      '--width',
    );

  const moments = Array.from({ length: frames }, (_, index) => ({
    at: at + ((seconds - at) * index) / Math.max(1, frames - 1),
    x: (index % columns) * (across + gap),
    y: Math.floor(index / columns) * (down + gap),
  }));
  return { rect, width, height, frame: { width: across, height: down }, moments };
}
