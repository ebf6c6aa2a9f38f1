export { rolling } from './plugin';
