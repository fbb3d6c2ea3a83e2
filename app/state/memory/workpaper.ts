import type { Result } from '../../../workers/contracts/failure.ts';
import { Mirror } from './mirror.ts';

const LONGEST_NAME = 50;

/** The workpaper that is being read, in Markdown. */
export class Workpaper extends Mirror<string> {
  session = '';

  get fileName(): string {
    const title = this.value?.split('\n')[0]?.slice(0, LONGEST_NAME) ?? '';
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return `${['workpaper', ...words].join('-')}.md`;
  }

  open(session: string): Promise<void> {
    this.session = session;
    this.result = null;
    this.changed();
    return this.refresh();
  }

  protected read(): Promise<Result<string>> {
    const { session } = this;
    return this.conversation.read((api) => api.workpaper(session));
  }
}
