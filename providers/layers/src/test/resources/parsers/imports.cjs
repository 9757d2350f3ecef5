// Prints the imports that the TypeScript compiler finds in each listed file that it can parse.
const fs = require("node:fs");
const ts = require(process.argv[2]);

function moduleOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isExternalModuleReference(node)) return node.expression;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const callee = node.expression;
    const imports = callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === "require");
    return imports ? node.arguments?.[0] : undefined;
  }
}

for (const file of fs.readFileSync(process.argv[3], "utf8").split("\n").filter(Boolean)) {
  const text = fs.readFileSync(file, "utf8");
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  if (source.parseDiagnostics.length > 0) continue;
  // The compiler also ends a line at U+2028 and U+2029, which editors and git do not.
  const line = (position) => text.slice(0, position).split(/\r\n?|\n/).length;
  const found = source.referencedFiles.map((it) => `${line(it.pos)} ${it.fileName.startsWith(".") ? "" : "./"}${it.fileName}`);
  const nodes = [source];
  while (nodes.length > 0) {
    const node = nodes.pop();
    const name = moduleOf(node);
    if (name && ts.isStringLiteralLike(name) && name.text && !name.getText(source).includes("\\")) {
      const start = ts.isImportTypeNode(node) ? text.indexOf("import", node.getStart(source)) : node.getStart(source);
      found.push(`${line(start)} ${name.text}`.trim());
    }
    ts.forEachChild(node, (child) => void nodes.push(child));
  }
  console.log([file, ...found].join("\t"));
}
