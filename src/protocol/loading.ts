import * as v from 'valibot';

/** From the Load from Text and Load from Picture pages to the host. */
export const FromLoadPage = v.variant('type', [
  v.object({ type: v.literal('load'), text: v.string() }),
  v.object({ type: v.literal('bytes'), name: v.string(), bytes: v.instance(Uint8Array) }),
  v.object({ type: v.literal('uri'), uri: v.string() }),
  v.object({ type: v.literal('browse') }),
]);
export type FromLoadPage = v.InferOutput<typeof FromLoadPage>;

export type ToLoadPage =
  { readonly type: 'idle' | 'reading' } | { readonly type: 'failed'; readonly problem: string };
