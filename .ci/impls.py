"""Lists the traits that each public type implements, from rustdoc's JSON.

cargo-semver-checks misses the loss of most, such as Display, FromStr and all that the feature `serde` gives.
"""

import json
import re
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    crate = json.load(file)


def inner(key, kind):
    return crate["index"].get(str(key), {}).get("inner", {}).get(kind)


def exported(key, path):
    yield key, path
    for child in (inner(key, "module") or {"items": []})["items"]:
        item, use = crate["index"][str(child)], inner(child, "use")
        if item["visibility"] != "public":
            continue
        if use:
            yield from exported(use["id"], path if use["is_glob"] else f"{path}::{use['name']}")
        else:
            yield from exported(child, f"{path}::{item['name']}")


items = list(exported(crate["root"], "quoridor"))
ours = {key for key, item in crate["index"].items() if item["crate_id"] == 0}
private = ours - {str(key) for key, _ in items}
for key, path in items:
    for child in (inner(key, "struct") or inner(key, "enum") or {"impls": []})["impls"]:
        impl = inner(child, "impl")
        if not impl["trait"] or impl["blanket_impl"] or impl["is_synthetic"]:
            continue
        name = impl["trait"]["path"].split("::")[-1]
        named = re.findall(r'"id": (\d+)', json.dumps([impl["trait"], impl["for"]]))
        # TrivialClone is the compiler's own note on a derive. StructuralPartialEq lets a constant be a
        # pattern, which this MoveSet's never could be, for the WallSet in it.
        is_our_move_set = path == "quoridor::variant::MoveSet"
        is_moot = name == "TrivialClone" or (name == "StructuralPartialEq" and is_our_move_set)
        if private.isdisjoint(named) and not is_moot:
            print(path, "implements", name)
