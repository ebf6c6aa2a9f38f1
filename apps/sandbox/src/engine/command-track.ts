import type { Command } from '@splodge/kernel';

/** Commands by the moment at which they run. A moment is a count of steps from the start. */
export class CommandTrack {
  private readonly commands = new Map<number, Command[]>();

  add(moment: number, command: Command): void {
    const together = this.commands.get(moment) ?? [];
    together.push(command);
    this.commands.set(moment, together);
  }

  at(moment: number): readonly Command[] {
    return this.commands.get(moment) ?? [];
  }

  dropAfter(moment: number): void {
    for (const other of this.commands.keys()) if (other > moment) this.commands.delete(other);
  }
}
