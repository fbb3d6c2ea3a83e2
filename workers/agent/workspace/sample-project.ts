/** An invented bench test of a small sensor board. It stands in while the user has no files. */
export const SAMPLE_PROJECT: Record<string, string> = {
  'messung.csv': `Zeit,Sensor,Spannung (V),Strom (mA),Temperatur (°C)
09:00,Nord,3.31,42,21.4
09:15,Süd,3.29,45,22.8
09:30,Nord,3.30,44,24.1
09:45,Süd,3.27,51,26.5
10:00,Nord,3.28,48,25.2
10:15,Dach,3.25,57,29.7
`,
  'notizen.md': `# Wetterstation, zweiter Prototyp

## Aufbau

Die Platine misst 84 × 56 mm und hat vier Lagen.

Das Gehäuse ist aus grauem ASA gedruckt und wiegt 140 g.

## Versorgung

Ein Akku mit 2600 mAh reicht für etwa zwei Tage ohne Sonne.

## Termine

Der Feldtest beginnt am 12. März auf dem Dach der Werkstatt.
`,
  'readme.txt': `Weather station, second prototype

The circuit board is 84 × 56 mm in size and has four layers.

The firmware sends a reading every 15 minutes over LoRa.

Spare parts are kept in the blue box under the bench.
`,
};
