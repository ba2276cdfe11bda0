import 'mocha/mocha.js';
import { OPTIONS, runSuites } from './suites';

export function run() {
  return runSuites(mocha.setup(OPTIONS));
}
