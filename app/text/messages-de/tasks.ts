import type { Phrases } from '../phrasebook.ts';

/** Of tasks, plans, tools and the memory. */
export const tasks: Phrases = {
  'A task is running.': 'Eine Aufgabe läuft.',
  'Another task is running, in this tab or in another.':
    'In diesem oder einem anderen Tab läuft noch eine Aufgabe.',
  'The benchmark is running.': 'Der Benchmark läuft.',
  'Wait for it, or stop it under Benchmark and continue it later.':
    'Warte ihn ab, oder stoppe ihn unter „Benchmark“ und setze ihn später fort.',
  'The run does not count.': 'Der Lauf zählt nicht.',
  'The run could not be checked.': 'Der Lauf ließ sich nicht prüfen.',
  'The demo responder is no model, and is never measured.':
    'Der Demo-Modus ist kein Modell und wird nie gemessen.',
  'The {set} set has no L{level} of {track}.':
    'Im Satz „{set}“ gibt es kein L{level} für „{track}“.',
  'The ways are: {ways}.': 'Möglich sind: {ways}.',
  'A window has at least {count} tokens.': 'Ein Fenster hat mindestens {count} Token.',
  'A part of Loupe could not be loaded.': 'Ein Teil von Loupe ließ sich nicht laden.',
  'Check the connection, then reload the page.':
    'Prüfe die Verbindung und lade dann die Seite neu.',
  'The task was cut off: the tab was closed, or the agent worker died.':
    'Die Aufgabe wurde unterbrochen: Der Tab wurde geschlossen, oder der Agent fiel aus.',
  'That counts nobody.': 'Damit wird niemand gezählt.',
  'Count in another way.': 'Zähle auf andere Weise.',
  'The task did not end.': 'Die Aufgabe kam zu keinem Ende.',
  'Stopped by the user.': 'Von dir gestoppt.',
  'The task is empty.': 'Die Aufgabe ist leer.',
  'The task has {count} characters.': 'Die Aufgabe hat {count} Zeichen.',
  'Add long text as a file.': 'Füge langen Text als Datei hinzu.',
  'The request needs {count} tokens, and the model has room for {room}.':
    'Die Anfrage braucht {count} Token, das Modell hat Platz für {room}.',
  'Shorten it, or add long text as a file.': 'Kürze sie, oder füge langen Text als Datei hinzu.',
  'The request has {count} steps, and the limit is {limit}.':
    'Die Anfrage hat {count} Schritte, die Grenze liegt bei {limit}.',
  'Ask for them in parts.': 'Teile sie auf.',
  'The request holds no list.': 'Die Anfrage enthält keine Liste.',
  'The task reached its limit of {limit} passes.':
    'Die Aufgabe hat ihre Grenze von {limit} Durchläufen erreicht.',
  'The task reached its limit of {limit} tokens.':
    'Die Aufgabe hat ihre Grenze von {limit} Token erreicht.',
  'That needs {count} answers of the model, and the limit is {limit}.':
    'Das braucht {count} Antworten des Modells, die Grenze liegt bei {limit}.',
  'Work on a part.': 'Nimm dir einen Teil vor.',

  'The {name} worker {+what}.': 'Der Worker „{name}“ {+what}.',
  'The {name} worker was closed.': 'Der Worker „{name}“ wurde beendet.',
  died: 'ist ausgefallen',
  'stopped answering': 'antwortet nicht mehr',
  'could not be started': 'ließ sich nicht starten',
  'is of another version; reload the app': 'hat eine andere Version; lade die App neu',
  'The inference worker died, and was restarted.':
    'Der Worker der Modelle ist ausgefallen und wurde neu gestartet.',
  'The inference worker is not running.': 'Der Worker der Modelle läuft nicht.',

  'The plan cannot run: {+why}.': 'Der Plan kann nicht laufen: {+why}.',
  'it has no step': 'Er hat keinen Schritt',
  'it has too many steps': 'Er hat zu viele Schritte',
  'a step has no text': 'Ein Schritt hat keinen Text',
  'two steps have the same number': 'Zwei Schritte haben dieselbe Nummer',
  'a step has a check that Loupe does not know':
    'Ein Schritt hat eine Prüfung, die Loupe nicht kennt',
  'a step builds on itself, or on one that is not there':
    'Ein Schritt baut auf sich selbst oder auf einem fehlenden auf',
  '„{step}“ ist gescheitert: {+why}': '„{step}“ ist gescheitert: {+why}',
  'The task has no plan.': 'Die Aufgabe hat keinen Plan.',
  'The step has not begun.': 'Der Schritt hat nicht begonnen.',
  'Working out a result keeps no file.':
    'Beim Berechnen eines Ergebnisses wird keine Datei gespeichert.',
  'No task is waiting for an approval.': 'Keine Aufgabe wartet auf eine Freigabe.',
  'That task is not in this chat.': 'Diese Aufgabe gehört nicht zu diesem Chat.',
  'That task has no pass {number}.': 'Diese Aufgabe hat keinen Durchlauf {number}.',
  'That task has no step {number}.': 'Diese Aufgabe hat keinen Schritt {number}.',
  'Parts of that task were forgotten, so it cannot be run again.':
    'Teile dieser Aufgabe wurden vergessen, deshalb kann sie nicht noch einmal laufen.',
  'There is no task to resume: none was cut off, stopped or left without its model.':
    'Es gibt nichts fortzusetzen: Keine Aufgabe wurde unterbrochen, gestoppt oder hat ihr Modell verloren.',
  'That branch was cut off before it began.': 'Dieser Abzweig wurde unterbrochen, bevor er begann.',
  'Make it again.': 'Lege ihn neu an.',

  'Only a task that has ended, and is whole, can be replayed.':
    'Nur eine beendete, vollständige Aufgabe lässt sich nachspielen.',
  'The recording has no reply to this question.':
    'Die Aufzeichnung hat auf diese Frage keine Antwort.',
  'The recording has no result for this call.':
    'Die Aufzeichnung hat für diesen Aufruf kein Ergebnis.',
  'Pass {number}: the call to {tool} was not reached.':
    'Durchlauf {number}: Zum Aufruf von {tool} kam es nicht.',
  'Pass {number}: {tool} gave {+what}.': 'Durchlauf {number}: {tool} ergab {+what}.',
  'another result': 'etwas anderes',
  '“{now}”, and had given “{before}”': '„{now}“ statt „{before}“',
  'The task ended as {+now}, and had ended as {+before}.':
    'Die Aufgabe endete als „{+now}“ statt als „{+before}“.',
  done: 'erledigt',
  failed: 'gescheitert',
  stopped: 'gestoppt',
  'Edited reply': 'Bearbeitete Antwort',
  'Demo responder': 'Demo-Modus',
  Replay: 'Nachgespielt',

  'The model got no further: {+why}.': 'Das Modell kam nicht weiter: {+why}.',
  'The model gave no usable reply in {+tries}: {+why}.':
    'Das Modell gab in {+tries} keine brauchbare Antwort: {+why}.',
  '{count} tries': '{count} Versuchen',
  '{count} tries, repeating the same one': '{count} gleichen Versuchen',
  'it sent prose, or nothing, instead of an allowed reply':
    'Statt einer erlaubten Antwort kam Fließtext oder nichts',
  'it sent broken JSON': 'Es schickte fehlerhaftes JSON',
  'its reply ran past the token limit': 'Seine Antwort überschritt die Token-Grenze',
  'it named a tool that does not exist': 'Es nannte ein Werkzeug, das es nicht gibt',
  'it gave a tool invalid input': 'Es gab einem Werkzeug eine ungültige Eingabe',
  'it repeated itself': 'Es hat sich wiederholt',
  'it made up a file or a figure': 'Es hat eine Datei oder eine Zahl erfunden',
  'the tool could not do what it asked': 'Das Werkzeug konnte nicht tun, was es verlangte',
  'the bridge refused what it asked': 'Die Brücke lehnte ab, was es verlangte',
  'Its last reply: "{reply}"': 'Seine letzte Antwort: „{reply}“',

  'That JSON is broken.': 'Das JSON ist fehlerhaft.',
  'That is not an allowed reply.': 'Das ist keine erlaubte Antwort.',
  'That reply was too long.': 'Die Antwort war zu lang.',
  'Reply briefly.': 'Antworte kurz.',
  'Reply with a sentence.': 'Antworte mit einem Satz.',
  'You said that before.': 'Das hast du schon gesagt.',
  'Reply to the user.': 'Antworte auf die Nachricht.',
  'Say each thing once.': 'Sage alles nur einmal.',
  'There is no {what}.': 'Es gibt kein {what}.',
  'Do not speak of it.': 'Sprich nicht davon.',
  'Reply with the text of the file.': 'Antworte mit dem Text der Datei.',
  'The request does not say {figure}.': 'In der Anfrage steht {figure} nicht.',
  'Use its own figures only.': 'Nutze nur ihre eigenen Zahlen.',
  'Reply with one code block, marked python or javascript.':
    'Antworte mit einem Codeblock, als python oder javascript markiert.',
  'Reply with the code of {file}.': 'Antworte mit dem Code von {file}.',
  'Reply with code that calls {name}.': 'Antworte mit Code, der {name} aufruft.',
  'Write it again.': 'Schreibe ihn neu.',
  'That was too long.': 'Das war zu lang.',
  'Write shorter code.': 'Schreibe kürzeren Code.',
  'Its end comes before its start.': 'Das Ende liegt vor dem Anfang.',
  'Reply with one JSON object that has every key, in order.':
    'Antworte mit einem JSON-Objekt, das alle Schlüssel der Reihe nach enthält.',
  'You already tried exactly that, and nothing has changed.':
    'Genau das hast du schon versucht, und nichts hat sich geändert.',
  'Try something else.': 'Versuche etwas anderes.',
  'There is no tool named "{name}".': 'Es gibt kein Werkzeug namens „{name}“.',
  'The tools are: {names}.': 'Die Werkzeuge sind: {names}.',
  'Bad input for {tool}: {why}.': 'Ungültige Eingabe für {tool}: {why}.',
  'No tool has asked these questions.': 'Kein Werkzeug hat diese Fragen gestellt.',
  'No tool has found these entries.': 'Kein Werkzeug hat diese Einträge gefunden.',
  '{tool} has no input to prepare.': 'Für {tool} gibt es keine Eingabe vorzubereiten.',

  'Cannot calculate {expression}: {+why}.': '{expression} lässt sich nicht berechnen: {+why}.',
  'an exponent must be a whole number': 'Ein Exponent muss eine ganze Zahl sein',
  'the result is too large': 'Das Ergebnis ist zu groß',
  'use only numbers, brackets, % and + - * / ^': 'Nutze nur Zahlen, Klammern, % und + - * / ^',
  'Division by zero': 'Division durch null',
  'There is no list of amounts in {file}.': 'In {file} steht keine Liste mit Mengen.',
  '{file} does not say how many it serves.':
    'In {file} steht nicht, für wie viele Personen es reicht.',

  'The sandbox did not answer in {count} seconds.':
    'Die Sandbox hat {count} Sekunden lang nicht geantwortet.',
  'The sandbox has no network.': 'Die Sandbox hat kein Netz.',
  'A program may write {count} files.': 'Ein Programm darf {count} Dateien schreiben.',
  'The program was stopped at its time limit of {count} seconds.':
    'Das Programm wurde an seiner Zeitgrenze von {count} Sekunden gestoppt.',
  'The program was stopped at its memory limit of {count} MB.':
    'Das Programm wurde an seiner Speichergrenze von {count} MB gestoppt.',
  'The program waits for what never comes.': 'Das Programm wartet auf etwas, das nie kommt.',
  'A test runs no program.': 'Ein Test führt kein Programm aus.',
  'The page did not finish loading.': 'Die Seite wurde nicht fertig geladen.',
  'The page needs an element with the id "{id}".':
    'Die Seite braucht ein Element mit der ID „{id}“.',
  "The page's script failed: {why}.": 'Das Skript der Seite ist gescheitert: {why}.',
  'A click on a button changes nothing.': 'Ein Klick auf eine Schaltfläche ändert nichts.',
  'The model did not get to the end of the code.': 'Das Modell kam mit dem Code nicht zu Ende.',
  'Ask for a smaller part.': 'Bitte um einen kleineren Teil.',
  'That is the code as it was.': 'Das ist der Code, wie er war.',
  'Change it.': 'Ändere ihn.',
  'The code must define a function {name}.': 'Der Code muss eine Funktion {name} definieren.',
  '{file} does not end in .js, .py or .html.': '{file} endet nicht auf .js, .py oder .html.',
  '{file} has no function to test.': '{file} hat keine Funktion, die sich testen ließe.',
  'No call of {file} gave a result to test.':
    'Kein Aufruf von {file} ergab etwas, das sich testen ließe.',
  '{file} can test only {language}, and {subject} is none.':
    '{file} kann nur {language} testen, und {subject} ist keines.',
  'A file of tests ends in .js or .py.': 'Eine Datei mit Tests endet auf .js oder .py.',

  'A skill needs a name of at most {count} characters.':
    'Eine Fertigkeit braucht einen Namen mit höchstens {count} Zeichen.',
  'Only a plan whose steps all passed can become a skill.':
    'Nur ein Plan, dessen Schritte alle bestanden haben, kann eine Fertigkeit werden.',
  'There already is a skill named “{name}”.': 'Es gibt schon eine Fertigkeit namens „{name}“.',
  'There is nothing to remember.': 'Es gibt nichts zu merken.',
  'The entry has no text.': 'Der Eintrag hat keinen Text.',
  'The entry has {count} characters; the limit is {limit}.':
    'Der Eintrag hat {count} Zeichen, die Grenze liegt bei {limit}.',
  'That entry is no longer in memory.': 'Dieser Eintrag ist nicht mehr im Gedächtnis.',
  'The record of a benchmark can be forgotten, but not edited.':
    'Der Eintrag eines Benchmarks lässt sich vergessen, aber nicht ändern.',
  "A chat's name has at most {count} characters.":
    'Der Name eines Chats hat höchstens {count} Zeichen.',
  'There is no such chat.': 'Diesen Chat gibt es nicht.',
};
