import type { ValidateFunction } from 'ajv';

/** By tool name. Compiled at build time, because the content security policy forbids `eval`. */
export declare const validators: Record<string, ValidateFunction>;
