import type { Pointers } from '@splodge/host';
import { RAINBOW } from '@splodge/kernel';
import { type ColourMixer, PALETTE, type Swatch, tones } from '@splodge/view';
import { dishPan, groupPan, pan, RAINBOW_PAN } from '../art/paintbox';
import type { Choice } from '../choice';
import { Dish } from '../dish/dish';
import { msg, t } from '../language';
import { type Box, capacityOf, type Place } from '../layout';
import type { Sounds } from '../sounds';
import { Button } from './button';
import type { ChoiceTray } from './choice-tray';
import { onPress } from './folding';
import { Tray } from './tray';

/** The pans are tuned to a pentatonic scale, so any run of them is a tune. It starts again after three octaves. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const pitchOf = (at: number): number => SCALE[at % 5] * 2 ** (Math.floor(at / 5) % 3);

/** The colours: a pan for each swatch, the rainbow, and the mixing dish. */
export class Paintbox {
  readonly tray: Tray;
  readonly dish: Dish | undefined;
  /** Every pan, and the shorter list in which each group of swatches is one pan that opens a tray. */
  private readonly spread: Button[];
  private readonly folded: Button[];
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
    this.tray = new Tray('tin', t('Colours'), () => sounds.cue('slide'));
    const extras =
      swatches.length > 0 ? [this.pan({ colour: RAINBOW, label: msg('Rainbow') })] : [];
    const tubes = swatches.filter(({ primary }) => primary);
    if (mixColours && tubes.length > 1) {
      const [dish, button] = this.createDish(tubes, mixColours, pointers);
      this.dish = dish;
      extras.push(button);
    }
    const pans = swatches.map((swatch) => this.pan(swatch));
    const groups = new Set(swatches.flatMap(({ group }) => group ?? []));
    const loose = pans.filter((_, at) => !swatches[at].group);
    this.spread = [...pans, ...extras];
    this.folded = [...loose, ...[...groups].map((group) => this.groupPan(group)), ...extras];
    choice.onChange(() => this.update());
    this.update();
  }

  /** The fewest buttons that can offer every colour. */
  get count(): number {
    return this.folded.length;
  }

  place(where: Place, page: Box): void {
    this.tray.fill(capacityOf(where) >= this.spread.length ? this.spread : this.folded);
    this.tray.place(where);
    this.dish?.place(page, where);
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

  /** It gives the last of its colours that was used, or at first the middle one, and offers the rest. */
  private groupPan(group: string): Button {
    const { choice, choices, sounds } = this;
    const members = choice.catalogue.swatches.filter((swatch) => swatch.group === group);
    const pans = members.map((swatch) => this.pan(swatch));
    const isChosen = (): boolean => members.some(({ colour }) => colour === choice.colour);
    let last = members[members.length >> 1].colour;
    const button = new Button('pan', t(group), groupPan(members), (event) => {
      choice.pickColour(last);
      sounds.cue('shelf');
      choices.open(button, Promise.resolve(pans), !event, 'colours');
    });
    button.element.ariaHasPopup = 'true';
    this.updates.push(() => {
      if (isChosen()) last = choice.colour;
    });
    return this.follow(button, isChosen, () => last);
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
      if (!isOpen && dish.element.contains(document.activeElement)) button.element.focus();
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
