import { countGases, type Draught, divergenceLeft, ourDraught, stamsDraught } from '../draught';
import { type Row, round, timings } from '../row';
import { type Runner, race } from '../timing';

function blowing(draught: Draught, turn: number): Runner {
  const step = (): void => {
    draught.stir();
    draught.step();
  };
  return { step, turn };
}

export const air: Row = {
  id: 'air',
  work: 'Air with all its gases',
  target: "20 times as fast as Stam's solver; under 1 % of the divergence left",
  run() {
    const gases = countGases();
    const { ours, stam } = race(
      { ours: blowing(ourDraught(gases), 100), stam: blowing(stamsDraught(gases), 10) },
      15,
    );
    const ratio = stam.median / ours.median;
    const left = 100 * divergenceLeft(ourDraught(gases));
    const leftByStam = 100 * divergenceLeft(stamsDraught(gases));
    return {
      figure: `${round(ratio)} times as fast; ${round(left)} % left`,
      isMet: ratio >= 20 && left < 1,
      details: [
        timings(`ours, with ${gases} gases`, ours),
        `${timings("Stam's", stam)}; it leaves ${round(leftByStam)} %`,
      ],
    };
  },
};
