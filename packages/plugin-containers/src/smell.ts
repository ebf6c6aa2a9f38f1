import { ONE, type Paper, SLOT, SOLUTES, volumeOf } from '@splodge/plugin-paper';
import type { Sources } from '@splodge/plugin-smells';
import { type Container, vesselOf } from './container';

const SUGAR = SLOT.solutes + SOLUTES.indexOf('sugar');
const ACID = SLOT.solutes + SOLUTES.indexOf('acid');
/** The shares of sugar and of acid that smell as strong as anything can. Tuned: cola is 0.4 sweet, and vinegar 1 sour. */
const SWEETEST = 0.28;
const SOUREST = 0.5;

const dissolved = { sweet: 0, sour: 0 };

/** An open mouth smells of what is dissolved in the drink, and of any goop and dust in it. */
export function giveOffSmell(paper: Paper, body: Container, sources: Sources): void {
  const { loads, x, y } = body;
  const whole = volumeOf(loads) * ONE;
  if (whole === 0 || body.data.lid !== '') return;
  const { mouth } = vesselOf(body);
  dissolved.sweet = Math.min(1, loads[SUGAR] / whole / SWEETEST);
  dissolved.sour = Math.min(1, loads[ACID] / whole / SOUREST);
  if (loads[SUGAR] + loads[ACID] > 0) sources.add(x, y, mouth, dissolved);
  const goop = paper.materials.at(loads[SLOT.goopMaterial]).smell;
  if (goop) sources.add(x, y, mouth, goop, loads[SLOT.goop] / whole);
  const dust = paper.materials.at(loads[SLOT.dustMaterial]).smell;
  if (dust) sources.add(x, y, mouth, dust, loads[SLOT.dust] / whole);
}
