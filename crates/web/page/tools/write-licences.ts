// Writes the licence of each package that the page may ship. Vite's own list lacks the fonts and
// whatever a worker imports.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

interface Package {
  version: string;
  license: string;
  dev?: boolean;
  devOptional?: boolean;
}

const lock: { packages: Record<string, Package> } = JSON.parse(
  readFileSync("package-lock.json", "utf8"),
);
const notices = Object.entries(lock.packages)
  .filter(([folder, it]) => folder && !it.dev && !it.devOptional)
  .map(([folder, { version, license }]) => {
    const name = folder.replace(/.*node_modules\//, "");
    const file = `${folder}/LICENSE`;
    const text = existsSync(file)
      ? readFileSync(file, "utf8").trim()
      : "See its source for the text.";
    return `==== ${name} ${version} (${license})\n\n${text}\n`;
  });
// The mark tells a browser that this is UTF-8, whatever the host says.
writeFileSync("generated/public/licences.txt", `\ufeff${notices.join("\n")}`);
