import mammoth from 'mammoth';
import { officeXml } from './archive.ts';
import { textOfHtml } from './html.ts';
import { damaged, documentOf, type Read } from './reader.ts';

/** Mammoth leaves out page headers and footers, where a letter has its sender and its bank. */
function marginText(xml: string): string {
  const paragraphs = xml.split('</w:p>').map((paragraph) => {
    const spaced = paragraph.replace(/<w:(tab|br)\/>/g, '<w:t> </w:t>');
    return [...spaced.matchAll(/<w:t(?: [^>]*)?>([^<]*)/g)].map(([, text]) => text).join('');
  });
  return paragraphs.map((text) => `<p>${text}</p>`).join('');
}

export async function docxText(name: string, bytes: Uint8Array): Promise<string> {
  const margins = { header: new Set<string>(), footer: new Set<string>() };
  for (const [path, xml] of await officeXml(name, 'DOCX', bytes)) {
    const place = /^word\/(header|footer)\d*\.xml$/.exec(path)?.[1];
    if (place)
      margins[place as keyof typeof margins].add(marginText(new TextDecoder().decode(xml)));
  }
  // Its build for browsers takes the one, and that for Node the other.
  const { buffer } = bytes.slice();
  const input = { arrayBuffer: buffer, buffer };
  const options = {
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    styleMap: ['p.Title => h1:fresh'],
  };
  const { value } = await mammoth.convertToHtml(input, options).catch((thrown: unknown) => {
    throw damaged(name, 'DOCX', thrown);
  });
  return textOfHtml([...margins.header, value, ...margins.footer].join(''));
}

export const readDocx: Read = async (name, bytes) => documentOf(name, await docxText(name, bytes));
