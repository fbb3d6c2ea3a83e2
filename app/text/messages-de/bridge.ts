import type { Phrases } from '../phrasebook.ts';

/** Of the bridge, and what it answers. */
export const bridge: Phrases = {
  'Loupe talks only to a bridge on this machine.':
    'Loupe spricht nur mit einer Brücke auf diesem Rechner.',
  'Use an address like http://127.0.0.1:{port}.': 'Nutze eine Adresse wie http://127.0.0.1:{port}.',
  'Start the bridge, and check that it listens at {url}.':
    'Starte die Brücke und prüfe, ob sie unter {url} lauscht.',
  'If it does, either "origins" in its config lacks this app\'s origin, or the browser keeps this page from loopback: allow it local network access.':
    'Wenn ja, fehlt der Ursprung dieser App unter "origins" in ihrer Konfiguration, oder der Browser sperrt Loopback: Erlaube dieser Seite den Zugriff auf das lokale Netzwerk.',
  "What answers at {url} is not Loupe's bridge ({+sign}).":
    'Unter {url} antwortet nicht die Brücke von Loupe ({+sign}).',
  'it redirects': 'es wird umgeleitet',
  'its reply makes no sense': 'die Antwort ergibt keinen Sinn',
  'Use the address that "loupe bridge" prints.': 'Nimm die Adresse, die „loupe bridge“ ausgibt.',
  'The code is wrong, used or too old.': 'Der Code ist falsch, verbraucht oder zu alt.',
  '"loupe bridge code --config FILE" gives a new one.':
    '„loupe bridge code --config DATEI“ gibt einen neuen aus.',
  'The pairing ended at once.': 'Die Kopplung endete sofort.',
  'The pairing was revoked.': 'Die Kopplung wurde widerrufen.',
  'The bridge no longer knows this pairing.': 'Die Brücke kennt diese Kopplung nicht mehr.',
  'Pair again with a new code.': 'Kopple sie mit einem neuen Code.',
  'There is no token.': 'Das Token fehlt.',
  'Pair first.': 'Kopple die Brücke zuerst.',
  "The token is unknown, revoked or another origin's.":
    'Das Token ist unbekannt, widerrufen oder gehört einem anderen Ursprung.',
  'Pair again.': 'Kopple die Brücke neu.',
  "This is Loupe's bridge.": 'Das ist die Brücke von Loupe.',
  'It speaks MCP at {path}.': 'Sie spricht MCP unter {path}.',
  'The origin {origin} is not allowed.': 'Der Ursprung {origin} ist nicht erlaubt.',
  'If it is your Loupe, add it to "origins" in the config, and start again.':
    'Wenn das dein Loupe ist, trage ihn in der Konfiguration unter "origins" ein und starte neu.',
  "The host {host} is not the bridge's.": 'Der Host {host} ist nicht der der Brücke.',
  'The request is too large.': 'Die Anfrage ist zu groß.',
  'The request is not JSON.': 'Die Anfrage ist kein JSON.',

  'No bridge is connected.': 'Es ist keine Brücke verbunden.',
  'Start it, pair it, and ask again.': 'Starte und kopple sie, und frage dann noch einmal.',
  'The bridge was disconnected.': 'Die Brücke wurde getrennt.',
  'Connect it under Bridge.': 'Verbinde sie unter „Brücke“.',
  'The bridge was stopped.': 'Die Brücke wurde beendet.',
  'The bridge failed.': 'In der Brücke ist etwas schiefgegangen.',
  'The connection to the bridge ended within the call.':
    'Die Verbindung zur Brücke riss während des Aufrufs ab.',
  "It may have run, and was not sent again: see the bridge's log.":
    'Er lief vielleicht und wurde nicht wiederholt: Sieh ins Protokoll der Brücke.',
  'The task was cut off in a call to the bridge.':
    'Die Aufgabe wurde in einem Aufruf der Brücke unterbrochen.',
  'That may have had its effect, so it is not sent again.':
    'Er kann gewirkt haben und wird deshalb nicht wiederholt.',
  'The call was cancelled.': 'Der Aufruf wurde abgebrochen.',
  'Too many calls are running.': 'Es laufen zu viele Aufrufe.',
  'Try again when one has ended.': 'Versuche es erneut, wenn einer zu Ende ist.',
  'It took more than {count} s, and was stopped.':
    'Es dauerte länger als {count} s und wurde gestoppt.',

  'The bridge refused: {+why}': 'Die Brücke lehnt ab: {+why}',
  'The bridge no longer has that tool on offer.':
    'Die Brücke bietet dieses Werkzeug nicht mehr an.',
  'There is no tool {name}.': 'Es gibt kein Werkzeug {name}.',
  'There are: {names}': 'Es gibt: {names}',
  'The tool failed.': 'Das Werkzeug ist gescheitert.',
  '"{line}" is not on its allowlist ({allowed}).':
    '„{line}“ steht nicht auf ihrer Liste ({allowed}).',
  '{line} is not on the allowlist.': '{line} steht nicht auf der Liste der erlaubten Befehle.',
  'Allowed: {names}': 'Erlaubt: {names}',
  'No command is allowed.': 'Kein Befehl ist erlaubt.',
  'There is no shell: no pipes, redirects, wildcards, variables or open quotes.':
    'Es gibt keine Shell: keine Pipes, Umleitungen, Platzhalter, Variablen oder offenen Anführungszeichen.',
  'The command {+how}.': 'Der Befehl {+how}.',
  'could not start ({why})': 'ließ sich nicht starten ({why})',
  'was ended by {signal}': 'wurde durch {signal} beendet',
  'ended with status {status}': 'endete mit Status {status}',
  'The command flooded its error output.': 'Der Befehl hat seine Fehlerausgabe überflutet.',
  'The server {name} {+what}.': 'Der Server {name} {+what}.',
  'sent more than the bridge takes': 'hat mehr gesendet, als die Brücke annimmt',
  'did not answer within {count} s of its start':
    'hat {count} s nach seinem Start noch nicht geantwortet',
  'failed to start: {why}': 'ließ sich nicht starten: {why}',
  'failed: {why}': 'ist gescheitert: {why}',
  'was stopped, as a call hung': 'wurde gestoppt, weil ein Aufruf hing',
  'was stopped with the bridge': 'wurde mit der Brücke beendet',

  'The argument {name} is missing.': 'Das Argument {name} fehlt.',
  'There is no argument {name}.': 'Es gibt kein Argument {name}.',
  'Use: {names}.': 'Nutze: {names}.',
  'This tool takes none.': 'Dieses Werkzeug nimmt keines.',
  '{name} must be one of: {values}.': '{name} muss eines davon sein: {values}.',
  '"folder" must be one of: {names}.': '"folder" muss einer davon sein: {names}.',
  '{name} must not be empty.': '{name} darf nicht leer sein.',
  '{name} must not {+rule}.': '{name} darf {+rule}.',
  'hold line breaks or control characters': 'keine Zeilenumbrüche oder Steuerzeichen enthalten',
  'hold shell characters such as {sign}': 'keine Shell-Zeichen wie {sign} enthalten',
  'start with a dash': 'nicht mit einem Strich beginnen',

  'The folder {name} is not shared.': 'Der Ordner {name} ist nicht freigegeben.',
  'A path must not hold control characters.': 'Ein Pfad darf keine Steuerzeichen enthalten.',
  'Give a path inside the folder {name}, without ".." or a first "/".':
    'Gib einen Pfad im Ordner {name} an, ohne ".." und ohne "/" am Anfang.',
  'There is no {path} in the folder {name}.': 'Im Ordner {name} gibt es {path} nicht.',
  "{path} holds the bridge's own files.": '{path} enthält die eigenen Dateien der Brücke.',
  'Name something inside it.': 'Nenne etwas darin.',
  '{path} is hidden, and not shared.': '{path} ist versteckt und nicht freigegeben.',
  '{path} leads out of what the folder {name} shares.':
    '{path} führt aus dem hinaus, was der Ordner {name} freigibt.',
  '{path} is neither a file nor a folder.': '{path} ist weder eine Datei noch ein Ordner.',
  'The path changed after it was checked.': 'Der Pfad hat sich nach seiner Prüfung geändert.',
  '{path} is a file.': '{path} ist eine Datei.',
  '{path} is a folder.': '{path} ist ein Ordner.',
  'Use {tool}.': 'Nutze {tool}.',
  'This is a binary file.': 'Das ist eine Binärdatei.',
  'Only text files can be read.': 'Nur Textdateien lassen sich lesen.',

  '{text} is not a web address.': '{text} ist keine Webadresse.',
  'Only http and https can be fetched.': 'Nur http und https lassen sich abrufen.',
  'An address must not hold a user name or a password.':
    'Eine Adresse darf weder Benutzernamen noch Passwort enthalten.',
  'The host {host} is not allowed.': 'Der Host {host} ist nicht erlaubt.',
  'The bridge does not fetch from itself.': 'Die Brücke ruft nichts von sich selbst ab.',
  '{host} leads to a loopback or link-local address.':
    '{host} führt zu einer Loopback- oder Link-Local-Adresse.',
  '{host} has no address.': '{host} hat keine Adresse.',
  '{host} answered with status {status}.': '{host} antwortete mit Status {status}.',
  'The page could not be fetched ({why}).': 'Die Seite ließ sich nicht abrufen ({why}).',
  'The page redirects elsewhere.': 'Die Seite leitet um.',
  'The page redirects to something that is no address.':
    'Die Seite leitet auf etwas um, das keine Adresse ist.',
  'The page redirects more than {count} times.': 'Die Seite leitet mehr als {count}-mal um.',
  'This address holds no text, but an image or another file.':
    'Unter dieser Adresse liegt kein Text, sondern ein Bild oder eine andere Datei.',
};
