// Writes the whole of the starfield's static folder, or the folder that is given.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../../static/starfield";
if (!process.argv[2]) rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/page/main.ts", out: "starfield" },
    { in: "src/page/starfield.css", out: "starfield" },
    { in: "src/atlas/main.ts", out: "atlas" },
    { in: "src/layout/worker.ts", out: "layout" },
  ],
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/[^/]+/) ?? []));
const notices = [...packages].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("/")[1]}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n`;
});
writeFileSync(`${outdir}/LICENSES.txt`, notices.join("\n\n"));
