/**
 * A small model writes far worse code for a German request than for the same one in broken English.
 * So it is shown a gloss: the usual words of such requests are swapped, and the verb is moved forward.
 */

const pairs = (list: string) =>
  new Map(
    list.split(/,\s+/).flatMap((entry) => {
      const [german = '', english = ''] = entry.split('=');
      return german.split('/').map((word): [string, string] => [word, english]);
    }),
  );

/** Those that may end a clause. */
const VERBS = pairs(`zurückgibt/zurückliefert/liefert/gibt/ergibt=returns, ausgibt/druckt=prints,
  berechnet/ausrechnet/ermittelt/bestimmt=calculates, zählt=counts, addiert/summiert/dazuzählt/hinzufügt/aufschlägt=adds,
  abzieht/subtrahiert=subtracts, multipliziert=multiplies, teilt/dividiert=divides, verdoppelt=doubles, halbiert=halves,
  quadriert=squares, rundet=rounds, erhöht=increases, verringert/senkt=decreases, prüft=checks, liest/einliest=reads,
  zeigt/anzeigt=shows, sortiert=sorts, umdreht/umkehrt=reverses, umrechnet/umwandelt=converts, entfernt/löscht=removes,
  ersetzt=replaces, findet/sucht=finds, enthält=contains, bekommt/nimmt/erhält=takes, beginnt/startet/anfängt=starts,
  endet=ends, setzt=sets, zurücksetzt=resets, leert=empties, anhängt=appends, verbindet=joins, wirft=throws,
  kostet=costs, ist/liegt/beträgt=is, sind=are, hat=has, haben=have, steht=stands, vorkommt=occurs, ändert=changes`);

const WORDS = pairs(`schreib/schreibe/programmiere/programmier/implementiere/definiere=write,
  erstelle/erstell/bau/baue/mach/mache=make, ergänze/füge/füg=add, gib=return, zeig/zeige=show, nenn/nenne/sag=tell,
  führ/führe/starte=run, ruf/rufe=call, berechne/rechne=calculate, brauche=need, soll/sollen=should, muss/müssen=must,
  ich=I, mir=me, mein/meine/meinen/meiner=my, unser/unsere/unserer/unserem=our, sie/es/er/ihn=it, ihre/ihrer/ihren/seine/seiner/seinen=its,
  ein/eine/einen/einem/einer=a, eines=of a, der/die/das/den/dem=the, des=of the, diese/dieser/dieses/diesem/diesen=this,
  und=and, oder=or, aber=but, nicht=not, nie=never, kein/keine=no, nur=only, auch=also, dann=then, sonst/ansonsten/andernfalls=otherwise,
  wenn/falls=if, ob=whether, dass=that, als=as, wie=how, was=what, viele=many, viel=much, mit=with, ohne=without, für=for,
  von/vom/aus=of, bis=to, ab=from, bei=at, auf=on, im=in the, am=on the, zu/zum/zur=to, nach=after, vor=before, um=by, zwischen=between,
  über=over, unter=under, je/pro=for each, jede/jeder/jedes/jeden/jedem=each, alle/aller/allen=all, beide/beiden=both, dahinter/danach=followed by,
  mal=times, durch=by, geteilt=divided, hoch=to the power of, prozent=percent, hälfte=half, doppelte=double, quadrat=square, wurzel=square root,
  größer=greater, kleiner=less, mehr=more, weniger=less, länger=longer, kürzer=shorter, gleich=equal to, mindestens=at least, höchstens=at most,
  größte/größten/größere/höchste/höchsten=largest, kleinste/kleinsten/kleinere/niedrigste=smallest, längste=longest, kürzeste=shortest,
  erste/ersten=first, letzte/letzten=last, weitere/weiteren=further, gerade/geraden=even, ungerade/ungeraden=odd, teilbar=divisible, negativ=negative,
  gerundet=rounded, abgerundet=rounded down, aufgerundet=rounded up, ganze/ganzen=whole, leer/leere/leeren=empty, wahr=true, falsch=false,
  umgekehrt/rückwärts=reversed, unverändert=unchanged, insgesamt=in total, gesamte/gesamten=total, abzüglich=minus, zuzüglich=plus,
  null=0, eins=1, zwei=two, drei=three, vier=four, fünf=five, zehn=ten,
  funktion=function, funktionen=functions, skript=script, programm=program, datei=file, seite/webseite=page, beispiel=example,
  zahl/nummer=number, zahlen=numbers, wert=value, werte=values, ergebnis=result, summe=sum, produkt=product, differenz=difference, rest=remainder,
  durchschnitt/mittelwert=average, anzahl=count, länge=length, breite=width, höhe=height, fläche=area, umfang=perimeter, vielfache/vielfachen=multiples,
  liste=list, objekt=object, wort=word, wörter/wörtern=words, zeichen=characters, buchstabe/buchstaben=letters, leerzeichen=spaces, vokale=vowels,
  großbuchstaben/großgeschrieben=upper case, kleinbuchstaben/kleingeschrieben=lower case, ziffern/stellen=digits, nachkommastellen=decimals,
  zeile=line, zeilen=rows, spalte=column, spalten=columns, tabelle=table, namen=name, fehler=error, eingabe=input, ausgabe=output,
  knopf/schaltfläche=button, feld/eingabefeld/textfeld=field, zahlenfeld=number field, felder/feldern/eingabefeldern=fields, überschrift=heading, titel=title, absatz=paragraph, klick=click,
  preis=price, betrag=amount, kosten=cost, rabatt=discount, steuer=tax, menge=quantity, gewicht=weight, alter=age, stück=piece,
  sekunden=seconds, minuten=minutes, stunde=hour, stunden=hours, tag=day, tage=days, woche=week, monat=month, monate/monaten=months, jahr=year, jahre/jahren=years`);

const PHRASES: [RegExp, string][] = [
  [/\b(größer|kleiner|mehr|weniger|länger|kürzer) als\b/gi, '$1 than'],
  [/\bso viele\b/gi, 'that many'],
  [/\bzum Beispiel\b/gi, 'for example'],
  [/\b(JavaScript|Python|HTML)-(?=\p{L})/gu, '$1 '],
  [/\bgibt\b([^.,;]*) aus(?=[.,;]|$)/g, 'prints$1'],
  [/ (?:zurück|hinzu|aus|auf)(?=[.,;]| und |$)/g, ''],
];

/** Strings, calls and file names are left as they are. */
const PIECE = /"[^"]*"|„[^“”"]*[“”"]|`[^`]*`|[\w-]+\.\w+|[\p{L}\w]+\([^)]*\)|[\p{L}\w]+/gu;
const CLAUSE =
  /(, (?:und )?)(die|das|der|welche[rs]?|(?:wenn|falls|ob|dass) (?:d[aei]\w )?\S+) ((?:[^,.;]|[.,]\w)*? )?(\p{L}+)(?=[,.;]|$)/gu;

function withVerbFirst(...[clause, comma, opener, middle = '', verb]: string[]): string {
  if (!VERBS.has(verb ?? '')) return clause ?? '';
  const lead = opener?.includes(' ') ? `${comma}${opener}` : ' that';
  return `${lead} ${verb} ${middle}`.trimEnd();
}

/** `names` are those of parameters, which the code must spell alike. */
export function glossed(request: string, names: string[]): string {
  const ordered = request.replace(CLAUSE, withVerbFirst);
  return PHRASES.reduce((text, [phrase, gloss]) => text.replace(phrase, gloss), ordered).replace(
    PIECE,
    (piece) => {
      const word = piece.toLowerCase();
      if (piece.startsWith('„')) return `"${piece.slice(1, -1)}"`;
      return names.includes(piece) ? piece : (VERBS.get(word) ?? WORDS.get(word) ?? piece);
    },
  );
}
