import { protocol } from "./packets";
import { packetsHeader, valuesHeader } from "./to_cpp";
import { manualPage } from "./to_markdown";
import { typescriptModule } from "./to_typescript";
import { snakeCase } from "./types";

const origin = "Made by scripts/generate-protocol from protocol/declaration/packets.ts.";
const source = (text: string): string => `// ${origin}\n\n${text}`;

/** Each file's text before it is formatted, by its path. */
export const outputs: Record<string, string> = {
  "protocol/generated/values.hpp": source(valuesHeader(protocol)),
  ...Object.fromEntries(
    protocol.directions.map((direction) => [
      `protocol/generated/${snakeCase(direction.name)}_packets.hpp`,
      source(packetsHeader(direction)),
    ]),
  ),
  "client/src/protocol/generated.ts": source(typescriptModule(protocol)),
  "docs/packets.md": `<!-- ${origin} -->\n\n${manualPage(protocol)}`,
};
