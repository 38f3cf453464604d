// Minifies each stylesheet and script of in/ into out/. Bad syntax fails the build.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { transform } from "esbuild";

const [folder] = process.argv.slice(2);
try {
  for (const name of readdirSync(`${folder}/in`)) {
    const { code } = await transform(readFileSync(`${folder}/in/${name}`), {
      loader: extname(name).slice(1),
      sourcefile: name,
      minify: true,
      logOverride: { "css-syntax-error": "error" },
    });
    writeFileSync(`${folder}/out/${name}`, code);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
