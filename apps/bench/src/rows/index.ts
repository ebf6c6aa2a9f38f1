import type { Row } from '../row';
import { air } from './air';
import { bodiesRow } from './bodies';
import { busy } from './busy';
import { doodles, waking } from './doodles';
import { download } from './download';
import { drawing } from './drawing';
import { garbage } from './garbage';
import { kernels } from './kernels';
import { memory } from './memory';
import { scaling } from './scaling';
import { settled } from './settled';
import { stalls } from './stalls';
import { touch } from './touch';
import { wet } from './wet';

export const ROWS: readonly Row[] = [
  busy,
  settled,
  wet,
  air,
  ...[35, 350, 3500].map(bodiesRow),
  scaling,
  kernels,
  memory,
  garbage,
  drawing,
  stalls,
  doodles,
  waking,
  touch,
  download,
];
