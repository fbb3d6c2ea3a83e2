import type { files as english } from './files-en.ts';
import { counter } from './format.ts';

const count = counter('de');

export const files: typeof english = {
  addFiles: 'Dateien hinzufügen',
  addFolder: 'Ordner hinzufügen',
  filter: 'Datei suchen',
  types:
    'CSV, Excel, PDF, Word, JSON, HTML, Text, Scans und ZIP, je bis 200 MB. Sie bleiben auf diesem Gerät.',
  samples: 'Bis du eine Datei hinzufügst, dient ein Beispielprojekt.',
  origins: { user: '', agent: 'von Loupe', sample: 'Beispiel' },
  reading: (name) => `${name} wird gelesen…`,
  refused: (number) => `${count(number, 'Datei', 'Dateien')} nicht hinzugefügt`,
  more: (number) => `${number} weitere`,
  open: (name) => `${name} öffnen`,
  pickOne:
    'Wähle eine Datei, um zu sehen, wie Loupe sie liest. Stimmen Spalten, Zahlen oder Datumsangaben einer Tabelle nicht, korrigierst du das hier.',
  back: 'Alle Dateien',
  download: 'Herunterladen',
  rename: 'Umbenennen',
  newName: 'Neuer Name',
  undo: 'Überschreiben zurücknehmen',
  confirmUndo: (name) =>
    `Zur früheren Fassung von ${name} zurückkehren? Die jetzige wird gelöscht.`,
  remove: 'Löschen',
  confirmRemove: (name) => `${name} samt früheren Fassungen aus Loupe löschen?`,
  shape: (rows, columns) =>
    `${count(rows, 'Zeile', 'Zeilen')} · ${count(columns, 'Spalte', 'Spalten')}`,
  columnTypes: { text: 'Text', number: 'Zahl', date: 'Datum' },
  otherParts: 'Text',
  page: (page) => `Seite ${page}`,
  earlier: 'Text davor zeigen',
  later: 'Mehr zeigen',
  show: 'Öffnen',
  gone: (name) => `${name} wurde inzwischen umbenannt oder gelöscht.`,
  scanning: (what) => `Texterkennung: ${what}`,
  sandboxed: 'Diese Seite läuft in einer Sandbox, ohne Netz und ohne Zugriff auf deine Dateien.',
  scriptsOff: 'Diese Seite hat eigene Skripte. Sie sind aus, bis du sie erlaubst.',
  runScripts: 'Skripte ausführen',
  asRead: 'Der Text, den Loupe liest',
  correctCategories: 'Ändere, was falsch ist. Die Datei folgt, und Loupe merkt es sich.',
  link: {
    link: 'Ordner verknüpfen',
    about: 'Loupe folgt einem verknüpften Ordner und schreibt nur hinein, wenn du zustimmst.',
    linked: (name) => `Verknüpft: ${name}`,
    allow: 'Wieder erlauben',
    refresh: 'Nach Änderungen sehen',
    unlink: 'Verknüpfung lösen',
    save: (folder) => `In ${folder} speichern`,
    approve: (name, folder) => `${name} in deinen Ordner ${folder} schreiben?`,
    saved: (path) => `Gespeichert als ${path}`,
  },
  corrections: {
    title: 'Anders lesen',
    automatic: 'Automatisch',
    separator: 'Trennzeichen',
    separators: { ',': 'Komma', ';': 'Semikolon', '\t': 'Tab', '|': 'Strich', ' ': 'Leerzeichen' },
    decimalMark: 'Zahlen',
    decimalMarks: { '.': '1,234.56', ',': '1.234,56' },
    dateOrder: 'Datum',
    dateOrders: { 'day-first': '31/12/2026', 'month-first': '12/31/2026' },
    headerRow: 'Kopfzeile',
    noHeader: 'Keine',
    row: (row) => `Zeile ${row}`,
  },
};
