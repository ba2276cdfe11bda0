// A page that only tells a remote host the player's date.
import { today } from '../../src/platform/today';

acquireVsCodeApi<never, string>().postMessage(today());
