/** The documents of the orchard society. */
import type { Dice } from '../../dice.ts';
import type { Translate } from '../locale.ts';
import { written } from '../wants.ts';

export function drawPapers(dice: Dice, t: Translate, village: string) {
  const heat = written(dice.whole(74, 88), (it) =>
    t(
      `The juice is heated to ${it} degrees before bottling.`,
      `Der Saft wird vor dem Abfüllen auf ${it} Grad erhitzt.`,
    ),
  );
  const cashCeiling = written(dice.whole(30, 35) * 5, (it) =>
    t(
      `The cash ceiling for a fee is ${it} euros.`,
      `Die Bargeldobergrenze für eine Gebühr beträgt ${it} Euro.`,
    ),
  );
  const plantingShare = written(dice.whole(21, 29), (it) =>
    t(
      `We set aside ${it} percent of the fees for planting trees.`,
      `Für Baumpflanzungen legen wir ${it} Prozent der Gebühren zurück.`,
    ),
  );
  const host = written(village, (it) =>
    t(`The harvest festival will be hosted by ${it}.`, `Gastgeber für das Erntefest ist ${it}.`),
  );
  const premium = written(dice.whole(60, 130) * 5, (it) =>
    t(
      `The yearly premium comes to ${it} euros.`,
      `Die jährliche Prämie beläuft sich auf ${it} Euro.`,
    ),
  );
  const deadline = written(dice.whole(7, 30), (it) =>
    t(
      `Damage must be reported within ${it} days.`,
      `Ein Schaden muss innerhalb von ${it} Tagen gemeldet werden.`,
    ),
  );

  const rules = t(
    `# Rules of the press house

## Bringing fruit

Fruit must be ripe, washed and free of rot. Please come a little before your turn, and bring someone to help carry.

## Bottling

${heat.sentence} Sealed like this, it keeps until the next harvest.

## Paying

${cashCeiling.sentence} Anything higher is paid by bank transfer.

## Pomace

What is left in the cloths goes to the shepherd, unless you would like to take it home for your compost.
`,
    `# Ordnung für das Kelterhaus

## Anlieferung

Das Obst muss reif, gewaschen und frei von Fäulnis sein. Bitte kommt etwas früher und bringt jemanden zum Tragen mit.

## Abfüllung

${heat.sentence} Verschlossen hält er dann bis zur nächsten Ernte.

## Bezahlung

${cashCeiling.sentence} Höhere Beträge werden überwiesen.

## Trester

Was in den Tüchern bleibt, bekommt der Schäfer, sofern ihr es nicht für den Kompost mitnehmen wollt.
`,
  );
  const newsletter = t(
    `Letter to the friends of the orchards

Despite the late frost, the branches were heavy this year, and the press was seldom idle.

Celebration: ${host.sentence} There will be music, and cakes are very welcome.

New growth: ${plantingShare.sentence} Old local varieties come first.

Lost and found: A green jacket and a wooden ladder are still waiting in the barn. Whoever misses them may call on the caretaker.

Warm thanks to all who lent a hand.
`,
    `Rundbrief an die Freunde der Streuobstwiesen

Trotz des späten Frosts hingen die Äste voll, und die Presse stand selten still.

Feier: ${host.sentence} Es gibt Musik, und Kuchen sind sehr willkommen.

Nachwuchs: ${plantingShare.sentence} Alte heimische Sorten haben Vorrang.

Fundsachen: Eine grüne Jacke und eine Holzleiter warten noch in der Scheune. Wer sie vermisst, wendet sich an den Hausmeister.

Herzlichen Dank an alle, die mit angepackt haben.
`,
  );
  const policy = t(
    `# Insurance of the press

## Cover

The press, the mill and the boiler are insured against fire, storm and theft, wherever they happen to stand.

## Premium

${premium.sentence} It is collected at the start of the season.

## Exclusions

Wear, rust and burst pipes after frost are the society's own affair, and so is juice that has gone off.

## Claims

${deadline.sentence} Photographs should be enclosed.
`,
    `# Versicherung der Presse

## Umfang

Presse, Mühle und Kessel sind gegen Feuer, Sturm und Diebstahl versichert, gleich wo sie gerade stehen.

## Prämie

${premium.sentence} Sie wird zu Beginn der Saison eingezogen.

## Ausschlüsse

Verschleiß, Rost und geplatzte Rohre nach Frost trägt der Verein selbst, ebenso verdorbenen Saft.

## Schadensfall

${deadline.sentence} Fotos sind beizulegen.
`,
  );
  const files = {
    [t('rules.md', 'ordnung.md')]: rules,
    [t('newsletter.txt', 'rundbrief.txt')]: newsletter,
    [t('insurance.md', 'versicherung.md')]: policy,
  };
  return { heat, cashCeiling, plantingShare, host, premium, deadline, files };
}
