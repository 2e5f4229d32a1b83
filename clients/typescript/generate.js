// OpenAPI in, types out. `make clients` runs it.
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const types = await openapiTS(JSON.parse(await text(process.stdin)), {
  defaultNonNullable: false,
  transform: (field) => field["x-typescript-type"] && ts.factory.createTypeReferenceNode(field["x-typescript-type"]),
});
process.stdout.write(astToString(types));
