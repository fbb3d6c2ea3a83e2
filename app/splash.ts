/** What index.html shows until the app does. It speaks before any text catalogue has loaded. */
const splash = document.querySelector('#splash');

const worded = (english: string, german: string) =>
  navigator.language.startsWith('de') ? german : english;

export function say(english: string, german: string): void {
  const status = splash?.querySelector('p');
  if (status) status.textContent = worded(english, german);
}

export function offerReload(): void {
  const button = document.createElement('button');
  button.textContent = worded('Try again', 'Erneut versuchen');
  button.addEventListener('click', () => location.reload());
  splash?.append(button);
}

export function replaceSplash(app: Element): void {
  splash?.replaceWith(app);
}
