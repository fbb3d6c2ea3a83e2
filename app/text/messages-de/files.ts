import type { Phrases } from '../phrasebook.ts';

/** Of reading and writing files, and of querying tables. */
export const files: Phrases = {
  'There is no room left on this device.': 'Auf diesem Gerät ist kein Platz mehr.',
  'Free some space and try again.': 'Schaffe Platz und versuche es erneut.',
  '{file} cannot be read.': '{file} ist nicht lesbar.',
  'It may have been moved or changed.': 'Vielleicht wurde die Datei verschoben oder geändert.',
  '{file} has {size}; the limit is {limit} a file.':
    '{file} hat {size}, die Grenze liegt bei {limit} je Datei.',
  '{file} is too large.': '{file} ist zu groß.',
  'A linked folder may hold {count} files.':
    'Ein verknüpfter Ordner darf {count} Dateien enthalten.',
  'The linked folder {name} cannot be read.': 'Der verknüpfte Ordner {name} ist nicht lesbar.',
  'Its copies stay.': 'Die Kopien daraus bleiben.',
  'There is no file named {file}.': 'Es gibt keine Datei namens {file}.',
  'There is no file named {file}, and Loupe cannot write that type.':
    'Es gibt keine Datei namens {file}, und diesen Typ kann Loupe nicht schreiben.',
  'At hand: {files}.': 'Vorhanden: {files}.',
  'Files: {files}.': 'Dateien: {files}.',
  'The workspace has no {file}.': 'Unter deinen Dateien gibt es {file} nicht.',
  'There already is a file named {file}.': 'Es gibt schon eine Datei namens {file}.',
  '"{name}" is no file name: each part must be short, and not empty.':
    '„{name}“ ist kein Dateiname: Jeder Teil muss kurz und darf nicht leer sein.',
  '"{name}" is no file name: it has a slash.':
    '„{name}“ ist kein Dateiname: Er enthält einen Schrägstrich.',
  '{file} has no earlier version.': '{file} hat keine frühere Fassung.',
  '{file} is not one of your files.': '{file} ist keine deiner Dateien.',
  'A sample cannot be changed.': 'Ein Beispiel lässt sich nicht ändern.',
  '{file} is not a document.': '{file} ist kein Dokument.',
  '{file} is not a table.': '{file} ist keine Tabelle.',
  '{file} ends with page {number}.': '{file} endet mit Seite {number}.',
  'Name a file, or give a text.': 'Nenne eine Datei, oder gib einen Text an.',
  'There is no such note.': 'Diese Notiz gibt es nicht.',

  '{file} is empty.': '{file} ist leer.',
  '{file} holds nothing to read.': '{file} enthält nichts Lesbares.',
  '{file} holds no text.': '{file} enthält keinen Text.',
  '{file} holds no text that can be read.': '{file} enthält keinen lesbaren Text.',
  '{file} shows no text that can be read.': '{file} zeigt keinen lesbaren Text.',
  '{file} needs text recognition.': '{file} braucht Texterkennung.',
  'The picture is too large.': 'Das Bild ist zu groß.',
  '{file} is damaged, or is no {type} file ({why}).':
    '{file} ist beschädigt oder keine {type}-Datei ({why}).',
  '{file} is protected by a password.': '{file} ist durch ein Passwort geschützt.',
  'Save a copy without one, and add that.':
    'Speichere eine Kopie ohne Passwort und füge sie hinzu.',
  '{file} is protected by a password, or of an old format.':
    '{file} ist durch ein Passwort geschützt oder hat ein altes Format.',
  'Save a copy as {type} without a password, and add that.':
    'Speichere eine Kopie als {type} ohne Passwort und füge sie hinzu.',
  '{file} is of a type that Loupe does not read.': '{file} hat einen Typ, den Loupe nicht liest.',
  'Save it as {type}, and add that.': 'Speichere die Datei als {type} und füge sie dann hinzu.',
  '{file} is not a text file: it holds binary data.':
    '{file} ist keine Textdatei, sondern enthält Binärdaten.',
  'Loupe also reads XLSX, DOCX, PDF and ZIP files, by their ending.':
    'Loupe liest auch XLSX, DOCX, PDF und ZIP, wenn die Endung stimmt.',
  '{file} would unpack to more than the limit of {+limit}.':
    '{file} überschreitet entpackt die Grenze von {+limit}.',
  '{count} files': '{count} Dateien',
  '{file} lies within {count} other archives, which is the limit.':
    '{file} liegt in {count} anderen Archiven, und das ist die Grenze.',
  '{file} has more than the limit of {+limit}.': '{file} überschreitet die Grenze von {+limit}.',
  '{count} million cells': '{count} Millionen Zellen',
  'Split it into parts.': 'Teile die Datei auf.',
  '{file} has more than the limit of {count} scanned pages.':
    '{file} überschreitet die Grenze von {count} gescannten Seiten.',
  '{file} has a quotation mark in line {number} that is not closed.':
    '{file} hat in Zeile {number} ein Anführungszeichen, das nicht geschlossen wird.',
  '{file} is not valid JSON: {why}': '{file} ist kein gültiges JSON: {why}',
  'Line {number} of {file} is not valid JSON: {why}':
    'Zeile {number} von {file} ist kein gültiges JSON: {why}',
  '{file} has over {count} different fields, too many for a table.':
    '{file} hat über {count} verschiedene Felder, zu viele für eine Tabelle.',
  'Row {number} of {file} is empty, so it is no header.':
    'Zeile {number} von {file} ist leer und deshalb keine Kopfzeile.',
  '{file} has {count} cells in row {number}, but {columns} in its header.':
    '{file} hat in Zeile {number} {count} Zellen, in der Kopfzeile aber {columns}.',
  'Put quotation marks around cells that hold the separator.':
    'Setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen.',

  'There is no table named {file}.': 'Es gibt keine Tabelle namens {file}.',
  "Name one of the table's columns: {names}.": 'Nenne eine Spalte der Tabelle: {names}.',
  'The column {name} holds no dates.': 'Die Spalte {name} enthält keine Datumswerte.',
  'The column {name} holds no numbers.': 'Die Spalte {name} enthält keine Zahlen.',
  'The column {name} mixes units, so it cannot be computed.':
    'Die Spalte {name} mischt Einheiten, deshalb lässt sich mit ihr nicht rechnen.',
  'Name the two sides in "between".': 'Nenne in „between“ beide Seiten.',
  'The whole is zero, so nothing is a share of it.':
    'Das Ganze ist null, also gibt es keinen Anteil daran.',
  'No row has {value} in {column}.': 'Keine Zeile hat {value} in {column}.',
  '"{value}" is no ISO day, month or year.': '„{value}“ ist kein Tag, Monat oder Jahr nach ISO.',
  '"{value}" is not a number.': '„{value}“ ist keine Zahl.',
  '"{operation}" cannot be grouped.': '„{operation}“ lässt sich nicht gruppieren.',
  'No matching row has a number in the column {name}.':
    'Keine passende Zeile hat in der Spalte {name} eine Zahl.',
  'No matching row has a value in the column {name}.':
    'Keine passende Zeile hat in der Spalte {name} einen Wert.',
  'There is no {operation} row.': 'Für „{operation}“ gibt es keine Zeile.',
  'No row matches, so there is nothing to report.':
    'Keine Zeile passt, also gibt es nichts zu berichten.',
  'No row matches, so there is nothing to draw.':
    'Keine Zeile passt, also gibt es nichts zu zeichnen.',
  'The table has no words to sort by.':
    'Die Tabelle enthält keine Wörter, nach denen sich einordnen ließe.',

  '{file} was not written.': '{file} wurde nicht geschrieben.',
  'No file was kept.': 'Es wurde keine Datei gespeichert.',
  '{file} did not read back as it was written.':
    '{file} ließ sich nicht so zurücklesen, wie es geschrieben wurde.',
  '{file} did not open as it was written, and was not kept.':
    '{file} ließ sich nicht so öffnen, wie es geschrieben wurde, und wurde verworfen.',
  'There is no text for {file}.': 'Für {file} gibt es keinen Text.',
  'There is no file to describe.': 'Es gibt keine Datei zu beschreiben.',
  'Cannot write {file}: Loupe writes {types}.':
    '{file} lässt sich nicht schreiben: Loupe schreibt {types}.',
  '{file} is a picture, and Loupe draws only charts of tables.':
    '{file} ist ein Bild, und Loupe zeichnet nur Diagramme aus Tabellen.',
  '{file} would have {count} cells, and the limit is {limit}.':
    '{file} hätte {count} Zellen, die Grenze liegt bei {limit}.',
  'Ask for fewer rows, or for CSV.': 'Verlange weniger Zeilen oder CSV.',
  'There are no files to pack.': 'Es gibt keine Dateien zu packen.',
  'A ZIP may hold {count} MB.': 'Ein ZIP darf {count} MB enthalten.',
};
