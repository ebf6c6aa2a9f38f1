import { type Container, isStanding } from './container';
import { SETTLED_STEPS } from './ring';

/** A calm cup is looked at once in this many steps. */
export const CALM_PERIOD = 8;
/** A drink that fizzes less than this is as good as flat. */
const FLAT = 0.005;

/** Whether nothing is happening to a cup but slow cooling, dissolving or going flat. */
export function isCalm(body: Container): boolean {
  const { data } = body;
  return (
    !body.awake &&
    data.fizzing < FLAT &&
    data.gas + data.stir + data.pouring + data.jet + data.frothing + data.overflow === 0 &&
    data.head < 1 &&
    (data.rested === SETTLED_STEPS || !isStanding(body))
  );
}
