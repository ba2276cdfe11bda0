import type { Diagnostic } from '../core/language/diagnostic';

/** `file:line:column: severity: message [code]`, which editors and CI logs turn into a link. */
export function diagnosticLine(
  file: string,
  { span, severity, message, code }: Diagnostic,
): string {
  return `${file}:${span.line + 1}:${span.start + 1}: ${severity}: ${message} [${code}]`;
}

export function diagnosticJson(diagnostic: Diagnostic): object {
  const { span, severity, code, message, related = [], cells = [] } = diagnostic;
  return {
    line: span.line + 1,
    column: span.start + 1,
    severity,
    code,
    message,
    ...(code === 'no-solution' && {
      lines: [diagnostic, ...related].map((part) => part.span.line + 1),
    }),
    ...(code === 'ambiguous' && { cells: cells.map((cell) => cell + 1) }),
  };
}
