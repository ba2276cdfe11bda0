import { checkTitle, pdfOf } from '../core/print/pdf';

/** In a worker of their own, so that the PDF library loads only for those who print. */
export const printJobs = { checkTitle, pdfOf };
export type PrintJobs = typeof printJobs;
