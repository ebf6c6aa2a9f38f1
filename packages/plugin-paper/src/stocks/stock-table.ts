import { field, type Picture, Registry, TILE } from '@splodge/kernel';
import { PICTURES } from '../figures';
import { textOf } from '../marks/words';
import { grainOfPaper } from '../sheet/grain';
import type { PaperContext } from '../state';
import { scalesOf } from './absorbency';
import { BASIC_STOCKS, type Stock, type Stocks, WATERCOLOUR } from './stock';

const OPAQUE = 0xff000000;
const numberOf = (colour: string): number => Number.parseInt(colour.slice(1), 16);

/** The stocks that there are, and the one that this page is made of. */
export class StockTable implements Stocks {
  /** It follows from the state, as the layer `grain` does. Pictures that show it follow the layer `dye`. */
  present: Stock = WATERCOLOUR;
  scales: readonly number[] = scalesOf(WATERCOLOUR);
  private readonly registry = new Registry<Stock>('paper');

  constructor(private readonly context: PaperContext) {
    for (const stock of BASIC_STOCKS) this.add(stock);
    context.layers.grain.data.set(grainOfPaper());
    context.picture(this.picture());
    context.on(context.hooks.restored, () => this.follow(), -1);
    context.command({
      id: 'paper',
      fields: { stock: field.name },
      check: ({ stock }) => this.registry.get(stock, 'stock'),
      run: ({ stock }) => {
        const { id, colour } = this.registry.get(stock);
        context.state.stock = id;
        context.layers.dye.data.fill(id === WATERCOLOUR.id ? 0 : OPAQUE + numberOf(colour));
        context.layers.dye.touchAll();
        this.follow();
      },
    });
  }

  add(stock: Stock): void {
    this.registry.add(stock);
  }

  list(): Stock[] {
    return this.registry.list();
  }

  /** The present stock's colour, as 0xrrggbb. */
  get colour(): number {
    return numberOf(this.present.colour);
  }

  private follow(): void {
    const { layers, state } = this.context;
    const stock = this.registry.find(state.stock) ?? {
      id: state.stock,
      colour: textOf(layers.dye.data[0] % OPAQUE),
    };
    if (stock === this.present) return;
    this.present = stock;
    this.scales = scalesOf(stock);
    const { tooth = 1 } = stock;
    layers.grain.data.set(grainOfPaper().map((height) => height + (1 - tooth) * (0.5 - height)));
    layers.dye.touchAll();
  }

  /** Two texels: the stock's colour, and then its tooth, gloss and fibres. */
  private picture(): Picture {
    const bytes = new Uint8Array(4 * TILE * TILE);
    return {
      id: PICTURES.stock,
      width: TILE,
      height: TILE,
      planes: 1,
      format: 'rgba8',
      follows: [this.context.layers.dye],
      pack: () => {
        const { colour } = this;
        const { tooth = 1, gloss = 0, fibres = 0 } = this.present;
        bytes.set([colour >> 16, colour >> 8, colour, 0, 255 * tooth, 255 * gloss, 255 * fibres]);
        return bytes;
      },
    };
  }
}
