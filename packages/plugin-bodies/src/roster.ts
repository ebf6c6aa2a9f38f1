import { type Context, InputError } from '@splodge/kernel';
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

/** Neither `place` nor a tool brings more than this. The smallest things would all but cover the page. */
export const MOST_BODIES = 500;
/** Tools bring this many in all, and so many of a kind that does not give its own `most`. */
export const MOST_LOOSE = 200;
export const MOST_OF_A_KIND = 20;

/** What lies in glue is part of a picture, and does not count. */
function areAtLeast(bodies: readonly Body[], most: number): boolean {
  const isLoose = ({ isInGlue, glue }: Body): boolean => !isInGlue && glue === 0;
  return bodies.length >= most && bodies.filter(isLoose).length >= most;
}

/** The loose things of one page, and their kinds. */
export class Roster {
  /** The kind of each body in the list. It is missing where its plugin is, and that body is inert. */
  readonly kindAt: (BodyKind | undefined)[] = [];
  private readonly kinds = new Map<string, BodyKind>();
  private readonly kin = new Map<string, readonly Body[]>();
  private readonly owners = new Set<number>();
  private readonly followed: { test(body: Body): boolean; list: Body[] }[] = [];

  constructor(
    private readonly context: Context<BodiesState>,
    private readonly paper: Paper | undefined,
  ) {}

  get bodies(): readonly Body[] {
    return this.context.state.bodies;
  }

  get isTipped(): boolean {
    return this.context.state.proppedOn !== undefined;
  }

  define(kind: BodyKind): void {
    this.kinds.set(kind.id, kind);
    this.kin.set(
      kind.id,
      this.follow((body): body is Body => body.kind === kind.id),
    );
  }

  hasRoomFor({ id, most = MOST_OF_A_KIND }: BodyKind): boolean {
    const { bodies } = this;
    if (bodies.length >= MOST_BODIES) return false;
    return !areAtLeast(this.kin.get(id) ?? [], most) && !areAtLeast(bodies, MOST_LOOSE);
  }

  checkRoom(): void {
    if (this.bodies.length >= MOST_BODIES)
      throw new InputError(`a page holds at most ${MOST_BODIES} loose things`, 'kind');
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
    // One that has lost its place must not be given one, or a damaged page would not be refused.
    state.bodies = state.bodies.map((body: Partial<Body>) =>
      createBody({ x: Number.NaN, y: Number.NaN, ...body }),
    );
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
