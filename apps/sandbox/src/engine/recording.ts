import { DT } from '@splodge/kernel';
import { SCENE_VERSION, type Scene, type SceneStep } from '@splodge/scene';
import type { Session } from './session';

const secondsAt = (moment: number): number => Number((moment * DT).toFixed(3));

/** Every command up to now, as a scene. `page` names the saved page that it must start from. */
export function record(session: Session, page?: string): Scene {
  const { world, now } = session;
  const steps: SceneStep[] = [];
  for (let moment = 0; moment <= now; moment++) {
    for (const command of session.commandsAt(moment))
      steps.push({ at: secondsAt(moment), ...command });
  }
  const from = page ? `Run with --from ${page}, it` : 'It';
  return {
    splodge: SCENE_VERSION,
    about: `Recorded in the sandbox. ${from} ends with the hash ${world.hash()}.`,
    seed: session.scene.seed,
    seconds: secondsAt(now),
    plugins: world.plugins.map(({ id }) => id).sort(),
    steps,
  };
}

/** JSON with one step to a line. */
export function sceneText({ steps, ...head }: Scene): string {
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  const lines = steps.map((step) => `\n    ${JSON.stringify(step)}`);
  return `{\n${fields.join('')}  "steps": [${lines.join(',')}\n  ]\n}\n`;
}
