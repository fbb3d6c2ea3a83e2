/** The documents of the bicycle workshop. */
import type { Dice } from '../../dice.ts';
import type { Translate } from '../locale.ts';
import { written } from '../wants.ts';

export function drawPapers(dice: Dice, t: Translate, mechanic: string) {
  const warranty = written(dice.whole(6, 18) * 10, (it) =>
    t(
      `The warranty on a repair lasts ${it} days.`,
      `Die Garantie auf eine Reparatur gilt ${it} Tage.`,
    ),
  );
  const approvalLimit = written(dice.whole(39, 44) * 5, (it) =>
    t(
      `The approval limit for a repair is ${it} euros.`,
      `Die Freigabegrenze für eine Reparatur liegt bei ${it} Euro.`,
    ),
  );
  const fundShare = written(dice.whole(11, 19), (it) =>
    t(
      `The tool fund receives ${it} percent of all takings.`,
      `Die Werkzeugkasse erhält ${it} Prozent aller Einnahmen.`,
    ),
  );
  const trainer = written(mechanic, (it) =>
    t(`The winter course will be taught by ${it}.`, `Den Winterkurs leitet ${it}.`),
  );
  const rent = written(dice.whole(120, 190) * 5, (it) =>
    t(`The monthly rent is ${it} euros.`, `Die monatliche Miete beträgt ${it} Euro.`),
  );
  const notice = written(dice.whole(6, 26), (it) =>
    t(
      `The notice period is ${it} weeks for either side.`,
      `Die Kündigungsfrist beträgt für beide Seiten ${it} Wochen.`,
    ),
  );

  const handbook = t(
    `# Workshop handbook

## Taking in a bike

Every bike gets a ticket, which is tied to its handlebar. Note any scratches while the customer is still there.

## Approval

${approvalLimit.sentence} If the work will cost more, ring the customer before you begin.

## Warranty

${warranty.sentence} Punctures and damage from a fall are not covered.

## Closing up

The last one out sweeps the floor, locks the yard and takes the cash box to the safe.
`,
    `# Werkstatthandbuch

## Annahme

Jedes Rad bekommt einen Auftragszettel an den Lenker. Kratzer werden notiert, solange die Kundschaft noch da ist.

## Freigabe

${approvalLimit.sentence} Wird die Arbeit teurer, rufen wir vorher an.

## Garantie

${warranty.sentence} Platte Reifen und Sturzschäden sind ausgenommen.

## Feierabend

Wer zuletzt geht, fegt den Boden, schließt den Hof ab und bringt die Geldkassette in den Tresor.
`,
  );
  const meeting = t(
    `Notes of the members' meeting

The meeting was held in the back room, and enough members were present to vote.

Money: ${fundShare.sentence} A new truing stand is first on the wish list.

Teaching: ${trainer.sentence} It is meant for beginners, and will take place on Saturday mornings.

Yard: The neighbours have complained about bikes in the driveway. We will paint a line on the ground and put up a sign.

The next meeting will be announced on the board by the door.
`,
    `Protokoll der Mitgliederversammlung

Die Versammlung fand im Hinterzimmer statt und war beschlussfähig.

Finanzen: ${fundShare.sentence} Ganz oben auf der Wunschliste steht ein Zentrierständer.

Unterricht: ${trainer.sentence} Er richtet sich an Anfänger und findet samstags am Vormittag statt.

Hof: Die Nachbarn haben sich über Räder in der Einfahrt beschwert. Wir malen eine Linie auf den Boden und stellen ein Schild auf.

Der nächste Termin wird am Brett neben der Tür ausgehängt.
`,
  );
  const lease = t(
    `# Lease of the workshop

## Premises

The cooperative leases the ground floor of the rear building, together with the shed and half of the yard.

## Rent

${rent.sentence} Water and heating are included, but electricity is not.

## Upkeep

The landlord looks after the roof and the pipes. The cooperative clears the snow and disposes of old oil.

## Notice

${notice.sentence} It must be given in writing.
`,
    `# Mietvertrag der Werkstatt

## Räume

Die Genossenschaft mietet das Erdgeschoss des Hinterhauses samt Schuppen und der Hälfte des Hofes.

## Miete

${rent.sentence} Wasser und Heizung sind enthalten, Strom nicht.

## Instandhaltung

Der Vermieter kümmert sich um Dach und Leitungen. Die Genossenschaft räumt Schnee und entsorgt Altöl.

## Kündigung

${notice.sentence} Gekündigt wird schriftlich.
`,
  );
  const files = {
    [t('handbook.md', 'handbuch.md')]: handbook,
    [t('meeting.txt', 'protokoll.txt')]: meeting,
    [t('lease.md', 'mietvertrag.md')]: lease,
  };
  return { warranty, approvalLimit, fundShare, trainer, rent, notice, files };
}
