import { showNotice } from './notices.ts';
import { bridge } from './platform.ts';

/** Where it cannot be copied, the text is shown to be copied by hand. */
export async function copyText(text: string): Promise<void> {
  const isCopied = await bridge.request('copyText', text);
  showNotice(isCopied ? { code: 'copied' } : { code: 'notCopied', values: { text } });
}
