import type { Phrases } from '../phrasebook.ts';

/** Of making and restoring backups. */
export const backup: Phrases = {
  'The passphrase is empty.': 'Die Passphrase ist leer.',
  'The memory has more than {limit}, which no restore could read.':
    'Das Gedächtnis hat mehr als {limit}; das ließe sich nicht wiederherstellen.',
  '{file} is encrypted, and needs its passphrase.':
    '{file} ist verschlüsselt und braucht seine Passphrase.',
  'The passphrase for {file} is wrong.': 'Die Passphrase für {file} ist falsch.',
  '{file} is only the head of a ZIP backup.': '{file} ist nur der Kopf einer ZIP-Sicherung.',
  'Restore the whole ZIP.': 'Stelle das ganze ZIP wieder her.',
  '{file} was made by a newer version of Loupe: it has format {version}, and this one reads up to {known}.':
    '{file} stammt von einem neueren Loupe: Es hat Format {version}, und dieses hier liest bis {known}.',
  'Update Loupe.': 'Aktualisiere Loupe.',
  'This backup holds no files.': 'Diese Sicherung enthält keine Dateien.',
  'The backup gives a record the id of a different one here.':
    'Die Sicherung gibt einem Datensatz die ID, die hier ein anderer hat.',
  'There is no safety snapshot, and so nothing to roll back to.':
    'Es gibt keinen früheren Stand, zu dem sich zurückkehren ließe.',
  'That backup is no longer open.': 'Diese Sicherung ist nicht mehr geöffnet.',
  'Choose the file again.': 'Wähle die Datei noch einmal.',
  'An export of webgpu-agent can only be merged.':
    'Ein Export von webgpu-agent lässt sich nur zusammenführen.',
  'Not finished in {app} ({status}).': 'In {app} nicht abgeschlossen ({status}).',
  'So far: {result}': 'Bisher: {result}',

  '{file} is not a Loupe backup: {+why}.': '{file} ist keine Sicherung von Loupe: {+why}.',
  'it is empty': 'Die Datei ist leer',
  'it is neither JSON nor a ZIP file': 'Die Datei ist weder JSON noch ein ZIP',
  'it is JSON of another kind': 'Es ist JSON anderer Art',
  'it is no ZIP, and has over {limit}': 'Die Datei ist kein ZIP und hat über {limit}',
  'it is a ZIP file without {path}': 'Es ist ein ZIP ohne {path}',

  '{file} is damaged: {+why}.': '{file} ist beschädigt: {+why}.',
  'Use another copy of it.': 'Nimm eine andere Kopie.',
  'it is not valid JSON, and may have been cut off':
    'Es ist kein gültiges JSON und wurde vielleicht abgeschnitten',
  'it is not valid JSON ({why})': 'Es ist kein gültiges JSON ({why})',
  'it cannot be unpacked ({why})': 'Es lässt sich nicht entpacken ({why})',
  'two of its {what} have the same key': 'Zwei Datensätze ({what}) haben denselben Schlüssel',
  '{path} was altered': '{path} wurde verändert',
  '{path} was altered, or cannot be unpacked ({why})':
    '{path} wurde verändert oder lässt sich nicht entpacken ({why})',
  '{path} is missing from it': '{path} fehlt darin',
  '{path} would unpack to more than {count} MB': '{path} hätte entpackt mehr als {count} MB',
  'the passphrase is right, but the encrypted data was altered':
    'Die Passphrase stimmt, aber die verschlüsselten Daten wurden verändert',
  '{file} was altered or damaged after it was made: its checksum does not match.':
    '{file} wurde nachträglich verändert oder beschädigt: Die Prüfsumme stimmt nicht.',
  '{file} is cut off: its end is missing.': '{file} ist abgeschnitten: Das Ende fehlt.',
  'Copy it again, or use an older backup.':
    'Kopiere die Datei noch einmal, oder nimm eine ältere Sicherung.',
  '{file} holds the unsafe path {path}, which leads out of the archive.':
    '{file} enthält den unsicheren Pfad {path}, der aus dem Archiv hinausführt.',
  'Loupe writes no such path.': 'Solche Pfade schreibt Loupe nicht.',
  '{file} does not fit its format: {where} {+what}.':
    '{file} passt nicht zu seinem Format: {where} {+what}.',
  '{file} does not fit its format: the top level {+what}.':
    '{file} passt nicht zu seinem Format: Die oberste Ebene {+what}.',
  'has a form that is not allowed': 'hat eine unzulässige Form',
};
