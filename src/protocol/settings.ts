import * as v from 'valibot';

export const FONT_SIZES = ['small', 'medium', 'large'] as const;

/** The `mathdoku.*` settings. A value of the wrong kind falls back to the default. */
export const Settings = v.object({
  showMistakes: v.fallback(v.boolean(), true),
  fontSize: v.fallback(v.picklist(FONT_SIZES), 'medium'),
  showTimer: v.fallback(v.boolean(), true),
  showCombinations: v.fallback(v.boolean(), false),
  tidyMarks: v.fallback(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof Settings>;
export type FontSize = Settings['fontSize'];
