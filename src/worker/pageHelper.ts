import { helpJobs } from '../protocol/helpJobs';
import { serveOn } from './serve';

serveOn(globalThis, helpJobs);
