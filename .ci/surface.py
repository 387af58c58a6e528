"""Lists what a program can rely on in a crate, one fact a line, from rustdoc's JSON.

A later release keeps the promise if its list has every line of the earlier one's.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

with open(sys.argv[1], encoding="utf-8") as file:
    crate = json.load(file)


def item_of(key: int) -> Any:
    return crate["index"].get(str(key), {"inner": {"external": None}, "attrs": []})


def inner(key: int, kind: str) -> Any:
    return item_of(key)["inner"].get(kind)


def exported(key: int, path: str) -> Iterator[tuple[int, str]]:
    yield key, path
    for child in (inner(key, "module") or {"items": []})["items"]:
        item, use = item_of(child), inner(child, "use")
        if item["visibility"] != "public":
            continue
        if use:
            yield from exported(use["id"], path if use["is_glob"] else f"{path}::{use['name']}")
        else:
            yield from exported(child, f"{path}::{item['name']}")


EXPORTS = list(exported(crate["root"], "quoridor"))
NAMES = dict(sorted(EXPORTS, key=lambda export: (len(export[1]), export[1]), reverse=True))


def has_only_defaults(key: int) -> bool:
    """Whether a struct can be named with no arguments, as it could before it had parameters."""
    params = (inner(key, "struct") or {"generics": {"params": []}})["generics"]["params"]
    return bool(params) and all(kind.get("default") for param in params for kind in param["kind"].values())


def written(value: Any, owner: str) -> str:
    """A type or a signature, less what callers cannot see: private paths, and lifetimes' names."""
    match value:
        case {"generic": "Self"}:
            return owner
        case {"resolved_path": path}:
            return written(path, owner)
        case {"id": key, "path": path, "args": args}:
            if item_of(key).get("crate_id") != 0:
                return str(path.split("::")[-1]) + written(args, owner)
            return NAMES.get(key, "PRIVATE") + ("" if has_only_defaults(key) else written(args, owner))
        case {"lifetime": name} if name not in (None, "'static"):
            return written(value | {"lifetime": None}, owner)
        case dict():
            parts = {name: written(part, owner) for name, part in value.items()}
            return "".join(f"({name} {part})" for name, part in parts.items() if part)
        case list():
            return ",".join(filter(None, (written(part, owner) for part in value)))
    return str(value or "")


def fields(shape: Any) -> list[int]:
    """Those of a struct or of a variant, private ones too."""
    match shape:
        case {"tuple": keys} | {"plain": {"fields": keys}} | {"struct": {"fields": keys}}:
            return list(keys)
    return []


def facts(key: int, path: str, owner: str) -> Iterator[str]:
    item = item_of(key)
    ((kind, body),) = item["inner"].items()
    is_closed = "non_exhaustive" not in item["attrs"]
    yield f"{path} is a {kind}"
    yield from (f"{path} has {attr}" for attr in item["attrs"] if isinstance(attr, dict) and "repr" in attr)
    if kind == "function":
        signature = [[kind for _, kind in body["sig"]["inputs"]], {"returns": body["sig"]["output"]}]
        yield f"{path} takes {written([signature, body['generics']], owner)}"
        if body["header"]["is_const"]:
            yield f"{path} is const"
    elif kind in ("constant", "assoc_const", "assoc_type", "static", "type_alias"):
        yield f"{path} has the type {written(body['type'], owner)}"
    elif kind == "trait":
        for each in body["items"]:
            yield from facts_of_member(each, path, owner)
        yield f"{path} has exactly {len(body['items'])} items"
    elif kind == "enum":
        for place, each in enumerate(body["variants"]):
            yield f"{path} has {item_of(each)['name']} in place {place}"
            yield from facts_of_member(each, path, owner)
        if is_closed:
            yield f"{path} has exactly {len(body['variants'])} variants"
    elif kind in ("struct", "variant"):
        every = [item_of(each) for each in fields(body["kind"])]
        public = [field for field in every if field["visibility"] in ("public", "default")]
        yield from (f"{path}.{field['name']} is {written(field['inner'], owner)}" for field in public)
        if is_closed and public == every:
            yield f"{path} has exactly {len(every)} fields"
    for each in body["impls"] if kind in ("struct", "enum") else []:
        yield from facts_of_impl(inner(each, "impl"), path, owner)


def facts_of_member(key: int, path: str, owner: str) -> Iterator[str]:
    return facts(key, f"{path}::{item_of(key)['name']}", owner)


def facts_of_impl(impl: dict[str, Any], path: str, owner: str) -> Iterator[str]:
    if not impl["trait"]:
        for each in impl["items"]:
            if item_of(each)["visibility"] == "public":
                yield from facts_of_member(each, path, owner)
    elif not impl["blanket_impl"] and not impl["is_negative"]:
        fact = f"{written(impl['for'], owner)} implements {written(impl['trait'], owner)}"
        # No program on stable Rust can name these.
        if not any(word in fact for word in ("PRIVATE", "TrivialClone", "Freeze", "UnsafeUnpin")):
            yield fact
            for each in (each for each in impl["items"] if inner(each, "assoc_type")):
                yield from facts(each, f"{fact}: {item_of(each)['name']}", owner)


for key, path in EXPORTS:
    print(*facts(key, path, NAMES[key]), sep="\n")
