import { printJobs } from '../protocol/printJobs';
import { serveOn, type Port } from './serve';

export function serve(port: Port): void {
  serveOn(port, printJobs);
}
