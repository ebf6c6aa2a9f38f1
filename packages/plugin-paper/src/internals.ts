import { type Layer, SyncBailHook, SyncHook } from '@splodge/kernel';
import type { PaperHooks, Sheet } from './api';
import { Crowding } from './flow/crowding';
import type { Kernels } from './kernels/kernels';
import { createTwin } from './kernels/twin';
import { createArrays } from './kernels/workspace';
import { Doors } from './loads/doors';
import { Ledger } from './loads/ledger';
import { Glaze } from './marks/glaze';
import { MarkStore } from './marks/store';
import { WetCoats } from './marks/wet-coats';
import { Palette } from './materials/palette';
import type { NamedForm } from './query/api';
import { Batch } from './sheet/batch';
import { Cells } from './sheet/cells';
import { Discs } from './sheet/discs';
import { Giving } from './sheet/giving';
import { nameLayers, orderLayers } from './sheet/layers';
import { NamedInTiles } from './sheet/named-in-tiles';
import { Taking } from './sheet/taking';
import type { PaperContext } from './state';
import { StockTable } from './stocks/stock-table';
import { WASM } from './wasm.generated';

/** What the paper's processes share. */
export interface Internals {
  readonly context: PaperContext;
  readonly sheet: Sheet;
  /** In the order of the kernels' table. */
  readonly layers: readonly Layer[];
  readonly kernels: Kernels;
  readonly hooks: PaperHooks;
  readonly palette: Palette;
  readonly named: Readonly<Record<NamedForm, NamedInTiles>>;
  readonly stocks: StockTable;
  readonly ledger: Ledger;
  readonly doors: Doors;
  readonly cells: Cells;
  readonly crowding: Crowding;
  readonly batch: Batch;
  readonly taking: Taking;
  readonly giving: Giving;
  readonly discs: Discs;
  readonly marks: MarkStore;
  readonly wetCoats: WetCoats;
  readonly glaze: Glaze;
}

export function createInternals(context: PaperContext): Internals {
  const sheet = nameLayers(context.layers);
  const layers = orderLayers(sheet, context.layers);

  const arrays = createArrays(layers, context.scratch);
  const kernels = context.wasm(WASM, () => createTwin(arrays));
  kernels.bind(context.scratch.table.byteOffset);

  const hooks: PaperHooks = Object.freeze({
    catchDrop: new SyncBailHook(['drop']) as PaperHooks['catchDrop'],
    census: new SyncHook(['count']) as PaperHooks['census'],
    gas: new SyncHook(['gas']) as PaperHooks['gas'],
    mixed: new SyncHook(['product']) as PaperHooks['mixed'],
    spill: new SyncHook(['spill']) as PaperHooks['spill'],
    slope: new SyncHook(['slope']) as PaperHooks['slope'],
    weather: new SyncHook(['weather']) as PaperHooks['weather'],
  });
  const palette = new Palette(context);
  const ledger = new Ledger(context.state);
  const doors = new Doors(ledger, palette);
  const marks = new MarkStore(context, ledger);
  const wetCoats = new WetCoats(context.layers.wetness, marks, doors);
  const cells = new Cells(sheet, layers, arrays, ledger);
  const batch = new Batch(context.scratch, cells, ledger);
  const taking = new Taking(context.scratch, kernels, batch, cells, wetCoats);
  const giving = new Giving(kernels, batch);
  return {
    context,
    sheet,
    layers,
    kernels,
    hooks,
    palette,
    named: {
      goop: new NamedInTiles(sheet.goopMaterial, palette),
      film: new NamedInTiles(sheet.filmMaterial, palette),
      dust: new NamedInTiles(sheet.dustMaterial, palette),
    },
    stocks: new StockTable(context),
    ledger,
    doors,
    cells,
    crowding: new Crowding(context, sheet),
    batch,
    taking,
    giving,
    discs: new Discs(taking, giving, doors, palette, sheet.film, hooks, context.state),
    marks,
    wetCoats,
    glaze: new Glaze(cells, context.layers.buried),
  };
}
