import { checkTexts, pdfOf, unprintableOf } from '../core/print/pdf/pdf';

/** In a worker of their own, so that the PDF library loads only for those who print. */
export const printJobs = { checkTexts, pdfOf, unprintableOf };
export type PrintJobs = typeof printJobs;
