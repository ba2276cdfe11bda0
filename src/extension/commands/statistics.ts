import { medianMs, streakOf, type Tally } from '../../core/game/statistics';
import { formatTime } from '../../core/game/time';
import { counted, sizeName } from '../../core/puzzle/words';
import { pick, type Option } from '../pick';
import { today } from '../today';
import { daily, startLike } from './generate';
import type { Command } from './target';

export const showStatistics: Command = async (services) => {
  const statistics = await services.library.readStatistics();
  const options: Option<() => Promise<unknown>>[] = [
    {
      label: "$(flame) Today's puzzle",
      description: `streak: ${counted(streakOf(statistics, today()), 'day')}${statistics.dailies.includes(today()) ? '' : ' · not yet solved today'}`,
      value: () => daily(services),
    },
    ...statistics.tallies.map((tally, index) => ({
      label: `${sizeName(tally.size)} ${tally.level}`,
      description: describeTally(tally),
      section: index === 0 ? 'solved' : undefined,
      value: () => startLike(services, tally),
    })),
  ];
  const placeholder =
    statistics.tallies.length > 0 ? 'Choose a row to play one like it' : 'No puzzle solved yet';
  await (
    await pick(options, { title: 'Statistics', placeholder })
  )?.();
};

function describeTally(tally: Tally): string {
  const { solved, helped, bestMs } = tally;
  const times =
    bestMs === undefined
      ? []
      : [`best ${formatTime(bestMs)}`, `median ${formatTime(medianMs(tally))}`];
  return [`${solved} solved`, ...times, ...(helped > 0 ? [`${helped} with help`] : [])].join(' · ');
}
