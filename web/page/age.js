// The pupils' age, for the whole sheet or for one of them.

import { make } from "./dom.js";
import { field } from "./fields.js";
import { put, rebuild } from "./store.js";

const CHILDREN = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/**
 * @param {unknown} given
 * @param {string} unset What to call no age.
 * @param {(age: number | undefined) => void} choose
 */
export function ageSelect(given, unset, choose) {
  const ages = [...new Set([...CHILDREN, Number(given ?? CHILDREN[0])])];
  const select = make("select", {}, new Option(unset, ""), ...ages.map((age) => new Option(`Age ${age}`, String(age))));
  select.value = String(given ?? "");
  select.oninput = () => choose(select.value ? Number(select.value) : undefined);
  return select;
}

/** @param {Scope} scope */
export function ageField(scope) {
  const choose = (/** @type {number | undefined} */ age) => rebuild(() => put(scope.entries, "age", age));
  const option = { name: "age", label: "Age", help: "" };
  return field(scope, option, ageSelect(scope.entries.age, "13 or over", choose));
}
