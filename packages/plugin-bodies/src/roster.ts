import type { Context } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Body, type BodyKind, createBody } from './body';
import type { BodiesEvent } from './events';
import { isPropped } from './propping';

export interface BodiesState {
  /** Oldest first. */
  bodies: Body[];
  /** There only while the sheet lies a quarter turn clockwise on the screen. */
  isTurned?: true;
  /** The slope on which things have been propping each other up. There is none on a level page. */
  proppedOn?: Vec2;
}

/** The page holds this many loose things. One more puts the oldest away. */
export const MOST_BODIES = 4000;

/** The loose things of one page, and their kinds. */
export class Roster {
  /** The kind of each body in the list. It is missing where its plugin is, and that body is inert. */
  readonly kindAt: (BodyKind | undefined)[] = [];
  private readonly kinds = new Map<string, BodyKind>();
  private readonly owners = new Set<number>();
  private readonly followed: { test(body: Body): boolean; list: Body[] }[] = [];

  constructor(
    private readonly context: Context<BodiesState>,
    private readonly paper: Paper | undefined,
  ) {}

  get bodies(): readonly Body[] {
    return this.context.state.bodies;
  }

  define(kind: BodyKind): void {
    this.kinds.set(kind.id, kind);
  }

  follow<B extends Body>(test: (body: Body) => body is B): readonly B[] {
    const list: B[] = [];
    this.followed.push({ test, list });
    return list;
  }

  kindOf(body: Body): BodyKind | undefined {
    return this.kinds.get(body.kind);
  }

  isBody(owner: number): boolean {
    return this.owners.has(owner);
  }

  add(kind: BodyKind, fields: Partial<Body>, asked: Record<string, unknown> = {}): Body {
    if (this.bodies.length >= MOST_BODIES) {
      const oldest = this.bodies.find((body) => body.holder === 0 && this.kindOf(body));
      if (oldest) this.remove(oldest, 'put-away');
    }
    const owner = this.context.newOwner();
    const body = createBody({
      ...kind.build,
      ...fields,
      kind: kind.id,
      owner,
      data: kind.create(),
    });
    this.context.state.bodies.push(body);
    this.kindAt.push(kind);
    this.owners.add(owner);
    this.enlist(body);
    kind.added?.(body, asked);
    return body;
  }

  remove(body: Body, door: string): void {
    if (!this.owners.has(body.owner)) return;
    const kind = this.kindOf(body);
    // It may take others with it, so its place is found afterwards.
    kind?.removed?.(body, door);
    const at = this.bodies.indexOf(body);
    this.paper?.discardAll(body, door);
    this.paper?.discardAll(body.smear, door);
    this.paper?.discardAll(kind?.carries?.(body), door);
    this.context.state.bodies.splice(at, 1);
    this.kindAt.splice(at, 1);
    this.owners.delete(body.owner);
    // It may have been holding others up.
    for (const other of this.bodies) if (isPropped(other)) other.stalled = 0;
    for (const { list } of this.followed)
      if (list.includes(body)) list.splice(list.indexOf(body), 1);
    this.context.emit<BodiesEvent>('left', body.id, body.kind);
  }

  restored(): void {
    const { state } = this.context;
    state.bodies = state.bodies.map(createBody);
    this.kindAt.length = 0;
    this.owners.clear();
    for (const { list } of this.followed) list.length = 0;
    for (const body of state.bodies) {
      this.kindAt.push(this.kindOf(body));
      this.owners.add(body.owner);
      this.enlist(body);
    }
  }

  private enlist(body: Body): void {
    for (const { test, list } of this.followed) if (test(body)) list.push(body);
  }
}
