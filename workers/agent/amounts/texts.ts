const SYSTEMS = {
  en: { metric: 'metric units', us: 'US units' } as Record<string, string>,
  de: { metric: 'metrische Einheiten', us: 'US-Einheiten' } as Record<string, string>,
};

const en = {
  columns: ['Ingredient', 'Amount', 'Unit'] as [string, string, string],
  recipe: 'Recipe',
  serving: (title: string, serves: string) => `${title} for ${serves}`,
  written: (list: string, serves: number) => `${list} (written for ${serves})`,
  basis: (title: string, sources: string) => `Computed: ${title}, from ${sources}.`,
  less: (taken: string) => `Taken off: ${taken}.`,
  converted: (units: string) => `Converted to ${SYSTEMS.en[units] ?? units}.`,
  given: (amount: string) => `Converted from ${amount}. Cups and spoons are the US ones.`,
  ranges: (names: string) => `Of a range, the upper end counts: ${names}.`,
  densities: (names: string) => `Estimated from the usual weight of a cup: ${names}.`,
  unconverted: (names: string) => `Cannot be given in that unit: ${names}.`,
  also: (lines: string) => `Not counted: ${lines}.`,
  method: 'Only the ingredients are scaled. Times and tin sizes may need a change too.',
  lacks: (item: string) => `The files do not say: “${item}” is not among those ingredients.`,
  enough: (item: string) => `0: there is enough ${item}.`,
  nothing: 'Nothing is missing.',
  leftAfter: (title: string) => `Left after ${title}`,
  outOf: (stocks: string) => `Taken out of: ${stocks}.`,
  gone: (item: string) => `0: no ${item} is left.`,
  usedUp: 'Nothing is left.',
  unused: (numbers: string) =>
    `This does not use ${numbers} from your request. To scale a recipe, say “for 6”.`,
  counted: (how: string) => `Counted ${how}`,
  noHeat: 'The files do not say: that recipe names no temperature.',
  noWay: 'These units do not measure the same thing, so I cannot convert them.',
  unserved: (list: string) =>
    `${list} does not say how many it serves. Give me a factor, such as “double it”, or add a line such as “Serves 4”.`,
  unknown: 'The files do not say. The model found nothing in your lists that answers this.',
  lookedAt: (lists: string) => `Looked at the amounts in ${lists}.`,
};

export type Texts = typeof en;

const de: Texts = {
  columns: ['Zutat', 'Menge', 'Einheit'],
  recipe: 'Rezept',
  serving: (title, serves) => `${title} für ${serves}`,
  written: (list, serves) => `${list} (dort für ${serves})`,
  basis: (title, sources) => `Berechnet: ${title}, aus ${sources}.`,
  less: (taken) => `Abgezogen: ${taken}.`,
  converted: (units) => `Umgerechnet in ${SYSTEMS.de[units] ?? units}.`,
  given: (amount) => `Umgerechnet aus ${amount}. Cups und Tassen gelten als US-Maß.`,
  ranges: (names) => `Von einer Spanne gilt das obere Ende: ${names}.`,
  densities: (names) => `Geschätzt nach dem üblichen Gewicht eines Cups: ${names}.`,
  unconverted: (names) => `Lässt sich nicht in dieser Einheit angeben: ${names}.`,
  also: (lines) => `Nicht mitgezählt: ${lines}.`,
  method: 'Umgerechnet sind nur die Zutaten. Zeiten und Formgrößen können sich auch ändern.',
  lacks: (item) => `Das steht nicht in den Dateien: „${item}“ ist nicht unter diesen Zutaten.`,
  enough: (item) => `0: ${item} ist genug da.`,
  nothing: 'Es fehlt nichts.',
  leftAfter: (title) => `Übrig nach ${title}`,
  outOf: (stocks) => `Entnommen aus: ${stocks}.`,
  gone: (item) => `0: ${item} ist aufgebraucht.`,
  usedUp: 'Es bleibt nichts übrig.',
  unused: (numbers) =>
    `${numbers} aus deiner Anfrage ist hier nicht berücksichtigt. Sag zum Umrechnen „für 6“.`,
  counted: (how) => `Gezählt wurden ${how}`,
  noHeat: 'Das steht nicht in den Dateien: Das Rezept nennt keine Temperatur.',
  noWay: 'Diese Einheiten messen nicht dasselbe, deshalb kann ich sie nicht umrechnen.',
  unserved: (list) =>
    `In ${list} steht nicht, für wie viele es reicht. Nenne einen Faktor, etwa „verdopple es“, oder ergänze eine Zeile wie „Für 4 Personen“.`,
  unknown: 'Das steht nicht in den Dateien. Das Modell hat in deinen Listen nichts dazu gefunden.',
  lookedAt: (lists) => `Angesehen: die Mengen in ${lists}.`,
};

export const TEXTS = { en, de };
