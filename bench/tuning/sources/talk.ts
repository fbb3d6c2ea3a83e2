/** Messages that need no tool, and what is to be done with a document. */
import { filled } from '../material.ts';
import type { Source } from '../stage.ts';

export const smallTalk: Source = (stage) => {
  const language = stage.chance.language();
  const [request, talk] = stage.wording('talk', language);
  const replies = { route: 'chat', talk };
  // A question on the user's own affairs is for the route to send to the files.
  return stage
    .play(stage.anyFiles(language), { request, language, replies })
    .then((lessons) =>
      lessons.filter(({ decision }) => talk !== 'my_records' || decision.name === 'talk'),
    );
};

export const mannerOfFile: Source = (stage) => {
  const language = stage.chance.language();
  const document = stage.clutter(language, 0, 1);
  const [file = ''] = Object.keys(document);
  const [wording, manner] = stage.wording('manner', language);
  const request = filled(wording, { file, new: stage.newFile('txt', 'md') });
  const replies = { route: `read ${file}`, manner };
  return stage.play({ ...stage.anyFiles(language), ...document }, { request, language, replies });
};
