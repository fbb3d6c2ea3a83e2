import { MAX_FILE_BYTES, MAX_FILES } from '../workers/contracts/files.ts';
import { keepShared, SHARE_FAILED, SHARE_TARGET } from '../workers/contracts/shared-files.ts';

/** Says whether there were files, and all of them were kept. */
async function keepAll(request: Request): Promise<boolean> {
  const sent = (await request.formData()).getAll(SHARE_TARGET.field);
  const fitting = sent
    .filter((file) => file instanceof File)
    .filter(({ name, size }) => name && size <= MAX_FILE_BYTES)
    .slice(0, MAX_FILES);
  for (const file of fitting) await keepShared(file);
  return sent.length > 0 && fitting.length === sent.length;
}

/** Takes the system's "share to", which never reaches the host, and leads on to the app. */
export async function receiveShare(request: Request, app: URL): Promise<Response> {
  const isKept = await keepAll(request).catch(() => false);
  return Response.redirect(new URL(isKept ? '' : `?${SHARE_FAILED}`, app), 303);
}
