import type { Row } from '../row';
import { air } from './air';
import { alone, cocoa, deserted } from './alone';
import { autosave } from './autosave';
import { bodiesRow } from './bodies';
import { busy, packing } from './busy';
import { doodles, waking } from './doodles';
import { download } from './download';
import { drawing } from './drawing';
import { swept, tenFingers } from './fingers';
import { goops } from './goops';
import { caps, fruit } from './heaps';
import { kernels } from './kernels';
import { memory } from './memory';
import { played } from './played';
import { scaling } from './scaling';
import { settled } from './settled';
import { slowed } from './slowed';
import { stalls } from './stalls';
import { touch } from './touch';
import { wet } from './wet';

export const ROWS: readonly Row[] = [
  played,
  swept,
  tenFingers,
  alone,
  deserted,
  slowed,
  busy,
  packing,
  settled,
  cocoa,
  goops,
  wet,
  air,
  ...[35, 350, 3500].map(bodiesRow),
  fruit,
  caps,
  scaling,
  kernels,
  memory,
  drawing,
  stalls,
  autosave,
  doodles,
  waking,
  touch,
  download,
];
