import Mocha from 'mocha';
import { OPTIONS, runSuites } from './suites';

export function run() {
  const mocha = new Mocha(OPTIONS);
  mocha.suite.emit('pre-require', globalThis, 'host', mocha);
  return runSuites(mocha);
}
