const encoder = new TextEncoder();

/** In UTF-8. No tokenizer needs more tokens than that. */
export const byteLength = (text: string) => encoder.encode(text).length;
