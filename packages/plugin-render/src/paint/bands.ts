import { BANDS, type Band } from '@splodge/view';
import { Container } from 'pixi.js';

/** Nodes of one sort, handed out in the same order each frame so that few have to move. */
export class Pool<Node> {
  private readonly nodes: Node[] = [];
  private used = 0;

  constructor(private readonly create: () => Node) {}

  next(): Node {
    if (this.used === this.nodes.length) this.nodes.push(this.create());
    return this.nodes[this.used++];
  }

  rewind(): void {
    this.used = 0;
  }
}

/** Keeps pixi's tree in step with frames that are each painted afresh. */
export class Bands {
  readonly root = new Container();
  private readonly layers = Object.fromEntries(
    BANDS.map((band) => [band, { nodes: this.root.addChild(new Container()), used: 0 }]),
  ) as Record<Band, { nodes: Container; used: number }>;

  /** Lays a node on top of its band. */
  add(band: Band, node: Container): void {
    const layer = this.layers[band];
    if (layer.nodes.children[layer.used] !== node) {
      // Cutting off the rest at once is cheaper than shifting it along for every node.
      if (layer.used < layer.nodes.children.length) layer.nodes.removeChildren(layer.used);
      layer.nodes.addChild(node);
    }
    layer.used++;
  }

  /** Drops whatever was not added again since the last call. */
  finish(): void {
    for (const band of BANDS) {
      const layer = this.layers[band];
      if (layer.used < layer.nodes.children.length) layer.nodes.removeChildren(layer.used);
      layer.used = 0;
    }
  }
}
