/** This thread's policy forbids eval. Import this before the SDK, which builds its schemas on load. */
import type { jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/types.js';
import { config } from 'zod/v4/core';

// Even zod's test for eval would be reported as a violation.
config({ jitless: true });

/** The SDK's own compiles code, to check structured results. Loupe reads only a result's text. */
export const noOutputCheck: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};
