// Writes the manual's TypeScript to a file, so that tsc checks it.
import { readFileSync, writeFileSync } from "node:fs";

const example = /```ts\n(.*?)```/s.exec(readFileSync("../../docs/api.md", "utf8"));
if (!example) throw new Error("docs/api.md has no TypeScript");
writeFileSync("client.ts", example[1]);
