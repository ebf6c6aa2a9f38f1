import type { Reporter, TestModule } from 'vitest/node';
import { HOW_TO_GET_CHROMIUM, hasBrowser } from '../packages/chromium/src/find';

/** A green run must not hide that the browser tests did not run. */
export default class SkippedTests implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    if (hasBrowser) return;
    const lines = modules.flatMap(({ children, relativeModuleId }) => {
      const count = [...children.allTests('skipped')].length;
      return count > 0 ? `  ${count} in ${relativeModuleId}` : [];
    });
    if (lines.length === 0) return;
    const advice = `To run them, ${HOW_TO_GET_CHROMIUM}.`;
    console.log(
      ['No browser was found, so these tests were skipped:', ...lines, advice].join('\n'),
    );
  }
}
