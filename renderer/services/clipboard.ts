import type { Services } from './services.ts';

/** Where it cannot be copied, the text is shown to be copied by hand. */
export async function copyText({ bridge, notices }: Services, text: string): Promise<void> {
  const isCopied = await bridge.request('copyText', text);
  notices.show(isCopied ? { code: 'copied' } : { code: 'notCopied', values: { text } });
}
