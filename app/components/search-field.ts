import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Search } from 'lucide';
import { icon } from './icon.ts';

export function searchField(
  label: string,
  text: string,
  search: (text: string) => unknown,
): TemplateResult {
  return html`
    <div class="row search">
      ${icon(Search)}
      <input
        type="text"
        role="searchbox"
        enterkeyhint="search"
        autocomplete="off"
        spellcheck="false"
        aria-label=${label}
        placeholder=${label}
        .value=${live(text)}
        @input=${({ target }: Event) => search((target as HTMLInputElement).value)}
      />
    </div>
  `;
}
