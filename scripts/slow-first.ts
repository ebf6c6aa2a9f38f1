import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Those that start a browser or a command, or try every tool. */
const SLOW =
  /\/apps\/(tablet|sandbox|cli)\/|\/preset\/test\/(fingers|no-harm|discoveries|scenes|views)\./;

/** With no timings from an earlier run vitest goes by size, and a short, slow file would end the run alone. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
