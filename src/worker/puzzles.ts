import { jobs } from '../protocol/jobs';
import { serveOn, type Port } from './serve';

export function serve(port: Port): void {
  serveOn(port, jobs);
}
