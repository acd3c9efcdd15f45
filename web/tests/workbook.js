// A small workbook, with no more parts than the list reader needs.

import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** @param {string[]} rows */
function worksheet(rows) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<row>${row.split("|").map(cell).join("")}</row>`);
  return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData>${data.join("")}</sheetData></worksheet>`;
}

/** @param {[string, string][]} targets The type and the path of each. */
function relationships(targets) {
  const each = targets.map(
    ([type, path], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

/** @param {Record<string, string[]>} sheets Each sheet's rows, with `|` between the cells. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const files = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(names.map((_, at) => ["worksheet", `worksheets/sheet${at}.xml`])),
  };
  for (const [at, name] of names.entries()) files[`xl/worksheets/sheet${at}.xml`] = worksheet(sheets[name]);
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}
