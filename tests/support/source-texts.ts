/** The texts that stand in the product's source, found by its syntax. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { SENTENCE_GAP } from '../../app/text/phrasebook.ts';

/** Stands for whatever a template fills in. */
export const VALUE = '§';

/** What makes a failure, a refusal or a mistake that a failure may quote. */
const MAKERS =
  /^(Fault|Hiccup|Refusal|Rejection|Overtime|damaged|die|fail|failed|fault|mistaken|noGpu|refuse|unrelated)$/;
const CARRIERS = /^(message|reason|feedback)$/;

export interface Found {
  file: string;
  text: string;
}

/** Of the files that are named, and of all in the folders. */
export function sourcesIn(...places: string[]): ts.SourceFile[] {
  const below = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  return places
    .flatMap((place) => (place.endsWith('.ts') ? place : below(place)))
    .filter((path) => path.endsWith('.ts') && !path.startsWith(join('app', 'text')))
    .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest));
}

/** The node and all below it, but for what lies below one that `isSkipped`. */
function nodesIn(root: ts.Node, isSkipped?: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node) => {
    if (isSkipped?.(node)) return;
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

const nameOf = (node: ts.Node) => (ts.isIdentifier(node) ? node.text : '');

function textOf(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (!ts.isTemplateExpression(node)) return [];
  return [
    [node.head, ...node.templateSpans.map((it) => it.literal)].map((it) => it.text).join(VALUE),
  ];
}

/** A value that opens or closes a message, beside a whole sentence, is a sentence itself. */
function sentencesOf(text: string): string[] {
  return text
    .trim()
    .replace(/§§+/g, VALUE)
    .replace(/(?<=\.)§$/, '')
    .split(SENTENCE_GAP)
    .map((sentence) => sentence.replace(/^§ (?=[A-Z][a-z])|(?<=\w)§$/g, ''))
    .filter((sentence) => /[a-z]{2}/i.test(sentence));
}

export const allSentencesIn = (source: ts.SourceFile) =>
  nodesIn(source).flatMap(textOf).flatMap(sentencesOf);

/** The sentences and clauses of every message, also those that it takes from the file's constants. */
export function messagesIn(source: ts.SourceFile): Found[] {
  const nodes = nodesIn(source);
  const constants = nodes.filter(ts.isVariableDeclaration);
  const messages = new Set<ts.Node>();
  for (const node of nodes) {
    if (
      (ts.isNewExpression(node) || ts.isCallExpression(node)) &&
      MAKERS.test(nameOf(node.expression))
    )
      node.arguments?.forEach((argument) => messages.add(argument));
    if (ts.isPropertyAssignment(node) && CARRIERS.test(nameOf(node.name)))
      messages.add(node.initializer);
    if (ts.isShorthandPropertyAssignment(node) && CARRIERS.test(node.name.text))
      messages.add(node.name);
  }
  // What is worded in both languages needs no translation, and a function's body is no message.
  const isSkipped = (node: ts.Node) =>
    ts.isFunctionLike(node) ||
    ts.isAwaitExpression(node) ||
    (ts.isNewExpression(node) && nameOf(node.expression) === 'RegExp') ||
    (ts.isPropertyAssignment(node) && /^(de|en)$/.test(nameOf(node.name)));
  const texts: string[] = [];
  for (const message of messages) {
    for (const node of nodesIn(message, isSkipped)) {
      texts.push(...textOf(node));
      for (const { name, initializer } of ts.isIdentifier(node) ? constants : [])
        if (initializer && nameOf(name) === nameOf(node)) messages.add(initializer);
    }
  }
  return texts
    .flatMap(sentencesOf)
    .filter((text) => text.includes(' '))
    .map((text) => ({ file: source.fileName, text }));
}

/** The words that Lit templates show or have read out, without taking them from a catalogue. */
export function wordsInMarkupOf(source: ts.SourceFile): Found[] {
  const inTemplates = nodesIn(source)
    .filter(ts.isTaggedTemplateExpression)
    .filter(({ tag }) => nameOf(tag) === 'html')
    .flatMap(({ template }) => textOf(template))
    .flatMap((markup) => [
      ...markup.split(/<[^>]*>/),
      ...(markup.match(/(?<=\b(?:aria-label|title|placeholder|alt|heading)=")[^"]*/g) ?? []),
    ]);
  // A sentence that is handed to a template, or to a function such as `confirm`.
  const inCode = nodesIn(
    source,
    (node) => ts.isTaggedTemplateExpression(node) && nameOf(node.tag) === 'css',
  )
    .filter(ts.isStringLiteral)
    .map(({ text }) => text)
    .filter((text) => /^[A-Z][a-z]* [a-z]/.test(text));
  return [...inTemplates, ...inCode]
    .filter((text) => /\p{L}{2}/u.test(text))
    .map((text) => ({ file: source.fileName, text: text.trim() }));
}
