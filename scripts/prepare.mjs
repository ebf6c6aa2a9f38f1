// npm runs this when it installs Splodge from a git URL, or packs it, and the command and the packages
// must then be built. pnpm runs it at every install, the one below included, when there is nothing to do.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // A global install's settings must not reach npx, and `npm pack` keeps stdout for the file's name.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  const options = { shell: true, stdio: ['ignore', 2, 2], env };
  process.exit(spawnSync(`npx -y ${packageManager} run inner:build`, options).status ?? 1);
}
