import { shown, type Baseline } from './baseline.ts';

export const pasted: Baseline = {
  name: 'pasted table',
  answer: ({ question, csv }, chat) =>
    chat(
      [
        { role: 'system', content: 'Answer from the table. Reply with the bare name or number.' },
        {
          role: 'user',
          content: 'Fruit,Crates\npear,4\nplum,9\n\nQuestion: which has more crates?',
        },
        { role: 'assistant', content: 'plum' },
        { role: 'user', content: `${shown(csv)}\n\nQuestion: ${question}` },
      ],
      24,
    ),
};
