import { pictureJobs } from '../protocol/pictureJobs';
import { serveOn, type Port } from './serve';

export function serve(port: Port): void {
  serveOn(port, pictureJobs);
}
