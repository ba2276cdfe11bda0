import { announceSaved } from '../announceSaved';
import { saveWithDialog } from '../files';
import { askBookOrder, askOrder, filesOrder } from '../print/askOrder';
import { readFonts } from '../print/fonts';
import { askLayout } from '../print/layout';
import type { Order } from '../print/order';
import { prepare } from '../print/prepare';
import { withProgress } from '../progress';
import type { Services } from '../services';
import type { Command } from './target';

export const print: Command = async (services, uri, uris) =>
  printOrder(
    services,
    await (uris?.length ? filesOrder(services, uris, false) : askOrder(services, uri)),
  );

export const printBook: Command = async (services, uri, uris) => {
  const chosen = uris?.length ? uris : uri && [uri];
  await printOrder(
    services,
    await (chosen ? filesOrder(services, chosen, true) : askBookOrder(services)),
  );
};

async function printOrder(services: Services, asked?: Order): Promise<void> {
  const chosen = asked && (await askLayout(services, asked));
  if (!chosen) return;
  const { name, isBook, course } = chosen.order;
  const fonts = await readFonts(services.context);
  const pupils = await prepare(services, chosen.order, fonts);
  if (!pupils) return;
  const { version } = services.context.extension.packageJSON as { version: string };
  const manuscript = { ...chosen.layout, isBook, pupils, course, version };
  const saved = await saveWithDialog(`${name}.pdf`, { PDF: ['pdf'] }, () =>
    withProgress('Making the PDF', (signal) =>
      services.printer.run((jobs) => jobs.pdfOf(manuscript, fonts), signal),
    ),
  );
  if (saved) announceSaved(saved, 'is ready to print.');
}
