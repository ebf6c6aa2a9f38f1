import type { Pointers } from '@splodge/host';
import { RAINBOW } from '@splodge/kernel';
import { type ColourMixer, PALETTE, type Swatch, tones } from '@splodge/view';
import { dishPan, MORE_PAN, pan, RAINBOW_PAN } from '../art/paintbox';
import type { Choice } from '../choice';
import { Dish } from '../dish/dish';
import { msg, t } from '../language';
import { type Box, type Count, capacityOf, type Place } from '../layout';
import type { Sounds } from '../sounds';
import { Button } from './button';
import type { ChoiceTray } from './choice-tray';
import { onPress } from './presses';
import { Tray } from './tray';

/** The pans are tuned to a pentatonic scale, so any run of them is a tune. It starts again after three octaves. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const pitchOf = (at: number): number => SCALE[at % 5] * 2 ** (Math.floor(at / 5) % 3);

/** The ranks of the rainbow and the dish among the swatches. */
const RANKS = { rainbow: 6, dish: 9 };
/** Fewer pans than this are not a paintbox. */
const FEWEST = 6;

interface Pan extends Pick<Swatch, 'rank' | 'group'> {
  readonly button: Button;
}

/** Those that stay on the table when only so many can. A group stays whole or goes whole. */
export function staying<P extends Omit<Pan, 'button'>>(pans: readonly P[], room: number): P[] {
  const leaving = [...pans].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).slice(room);
  return pans.filter(
    (each) =>
      !leaving.some((other) => other === each || (each.group && other.group === each.group)),
  );
}

/** The colours: a pan for each swatch, the rainbow, and the mixing dish. Those that do not fit are in a tray. */
export class Paintbox {
  readonly tray: Tray;
  readonly dish: Dish | undefined;
  private readonly pans: Pan[];
  /** The pan that opens the tray, and what is in that. */
  private readonly more: Button;
  private inTray: Button[] = [];
  /** Each of these functions brings one pan up to date. */
  private readonly updates: (() => void)[] = [];
  /** The colour that is in the dish, and whether the child took it from there and not from a pan. */
  private mixed: string | undefined;
  private isFromDish = false;

  constructor(
    private readonly choice: Choice,
    private readonly choices: ChoiceTray,
    private readonly sounds: Sounds,
    pointers: Pointers,
  ) {
    const { swatches, mixColours } = choice.catalogue;
    this.tray = new Tray('tin', t('Colours'));
    const rainbow = { colour: RAINBOW, label: msg('Rainbow'), rank: RANKS.rainbow };
    const all: Swatch[] = swatches.length > 0 ? [...swatches, rainbow] : [];
    this.pans = all.map((swatch) => ({ ...swatch, button: this.pan(swatch) }));
    const tubes = swatches.filter(({ primary }) => primary);
    if (mixColours && tubes.length > 1) {
      const [dish, button] = this.createDish(tubes, mixColours, pointers);
      this.dish = dish;
      this.pans.push({ rank: RANKS.dish, button });
    }
    this.more = this.morePan();
    choice.onChange(() => this.update());
  }

  get count(): Count {
    return [Math.min(FEWEST, this.pans.length), this.pans.length];
  }

  place(where: Place, page: Box): void {
    const { pans } = this;
    const room = capacityOf(where);
    const onTable = room < pans.length ? staying(pans, room - 1) : pans;
    this.inTray = pans.filter((each) => !onTable.includes(each)).map(({ button }) => button);
    const buttons = onTable.map(({ button }) => button);
    this.tray.fill(this.inTray.length > 0 ? [...buttons, this.more] : buttons);
    this.tray.place(where);
    this.dish?.place(page, where);
    this.update();
  }

  private update(): void {
    this.isFromDish &&= this.choice.colour === this.mixed;
    for (const update of this.updates) update();
  }

  /** Makes a button look chosen while `isChosen`. */
  private follow(button: Button, isChosen: () => boolean, colour: () => string): Button {
    const update = (): void => {
      button.setChosen(isChosen());
      const ring = colour() === RAINBOW ? PALETTE.purple : colour();
      button.element.style.setProperty('--colour', tones(ring).outline);
    };
    this.updates.push(update);
    return button;
  }

  private pan(swatch: Swatch): Button {
    const { choice, sounds } = this;
    const { colour, label } = swatch;
    const at = Math.max(0, choice.catalogue.swatches.indexOf(swatch));
    const button = new Button(
      'pan',
      t(label),
      colour === RAINBOW ? RAINBOW_PAN : pan(swatch, at),
      () => {
        this.isFromDish = false;
        choice.pickColour(colour);
        sounds.cue(colour === RAINBOW ? 'rainbow' : 'chime', pitchOf(at));
      },
    );
    const isChosen = (): boolean => choice.colour === colour && !this.isFromDish;
    return this.follow(button, isChosen, () => colour);
  }

  /** While the colour in hand is one from its tray, it shows that colour. */
  private morePan(): Button {
    const { choice, choices, sounds } = this;
    const open = (event?: PointerEvent): void => {
      sounds.cue('shelf');
      choices.open(button, this.inTray, { isByKey: !event });
    };
    const button = new Button('pan', t('More colours'), MORE_PAN, open);
    button.element.ariaHasPopup = 'true';
    const chosen = (): Button | undefined => this.inTray.find(({ isChosen }) => isChosen);
    this.follow(
      button,
      () => !!chosen(),
      () => choice.colour,
    );
    this.updates.push(() => button.setArt(chosen()?.art ?? MORE_PAN));
    return button;
  }

  private createDish(tubes: Swatch[], mix: ColourMixer, pointers: Pointers): [Dish, Button] {
    const { choice, sounds } = this;
    const takeMix = (): void => {
      this.isFromDish = true;
      if (this.mixed) choice.pickColour(this.mixed);
      else this.update();
    };
    const dish = new Dish(tubes, mix, sounds, (colour) => {
      this.mixed = colour;
      button.setArt(dishPan(colour));
      takeMix();
    });
    const show = (isOpen: boolean): void => {
      if (!isOpen && dish.element.contains(document.activeElement))
        (this.inTray.includes(button) ? this.more : button).element.focus();
      dish.element.hidden = !isOpen;
      button.element.ariaExpanded = String(isOpen);
    };
    const button = new Button('pan', t('Mixing dish'), dishPan(undefined), (event) => {
      takeMix();
      sounds.cue('shelf');
      show(true);
      if (!event) dish.element.querySelector('button')?.focus();
    });
    onPress(
      pointers,
      (target) => target === button.element || target.closest?.('.dish') || show(false),
    );
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && show(false));
    const colour = (): string => this.mixed ?? PALETTE.steel;
    return [dish, this.follow(button, () => this.isFromDish, colour)];
  }
}
