"""Reads a Tiled map, tileset or template, in XML or JSON, as the fields of Tiled's JSON."""

import base64
import json
import zlib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from common.sim.files import FileError, Reader, damage_to

type Fields = dict[str, Any]

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
WORDS = {"name", "type", "class", "source", "template", "value", "trans"}  # Never numbers.
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def read_fields(reader: Reader, path: Path) -> Fields:
    content = reader.read(path)
    with damage_to(path, "a Tiled file"):
        if not content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            return dict(json.loads(content))
        if b"<!ENTITY" in content:
            raise FileError(path, "it declares XML entities, which Tiled never does")
        return _fields(ElementTree.fromstring(content.lstrip(b"\xef\xbb\xbf \t\r\n")))


def decode_cells(data: Any, layer: Fields, count: int) -> NDArray[np.uint32]:
    """No more than the layer's size is ever unpacked."""
    if not isinstance(data, str):
        cells = np.array(data, np.uint32)
    elif layer.get("encoding") == "csv":
        cells = np.fromstring(data, np.uint32, sep=",")
    else:
        packed = base64.b64decode(data)
        cells = np.frombuffer(_unpack(packed, layer.get("compression"), 4 * count + 4), "<u4")
    if len(cells) != count:
        found = "more" if len(cells) > count else len(cells)
        raise ValueError(f"layer {layer.get('name')!r} should have {count} tiles, and has {found}")
    return cells


def _unpack(packed: bytes, compression: str | None, most: int) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        try:
            return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, most)
        except zlib.error as error:
            raise ValueError(str(error)) from None
    if compression != "zstd":
        raise ValueError(f"its compression is {compression!r}, not zlib, gzip or zstd")
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from None


def _fields(element: Element) -> Fields:
    fields: Fields = {name: _value(name, text) for name, text in element.attrib.items()}
    if element.tag in LAYER_TYPES:
        fields["type"] = LAYER_TYPES[element.tag]
    for child in element:
        match child.tag:
            case "properties":
                fields["properties"] = list(map(_property, child))
            case "objectgroup" if element.tag == "tile":
                fields["objectgroup"] = _fields(child)
            case tag if tag in LAYER_TYPES:
                fields.setdefault("layers", []).append(_fields(child))
            case "tileset" | "object" if element.tag == "template":
                fields[child.tag] = _fields(child)
            case "tileset" | "tile" | "object":
                fields.setdefault(f"{child.tag}s", []).append(_fields(child))
            case "image":
                fields["image"] = child.attrib["source"]
                fields["transparentcolor"] = child.get("trans", "")
            case "animation":
                fields["animation"] = list(map(_fields, child))
            case "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.attrib["points"].split())
                fields[child.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
            case "tileoffset":
                fields["tileoffset"] = _fields(child)
            case "ellipse" | "point":
                fields[child.tag] = True
            case "text":
                fields["text"] = {"text": child.text or ""}
            case "data":
                fields |= _data(child)
    return fields


def _data(element: Element) -> Fields:
    def content(holder: Element) -> str | list[int]:
        if "encoding" in element.attrib:
            return (holder.text or "").strip()
        return [int(tile.get("gid", 0)) for tile in holder]

    if chunks := element.findall("chunk"):
        sized = [{name: int(text) for name, text in chunk.attrib.items()} for chunk in chunks]
        filled = [
            size | {"data": content(chunk)} for size, chunk in zip(sized, chunks, strict=True)
        ]
        return {**element.attrib, "chunks": filled}
    return {**element.attrib, "data": content(element)}


def _property(element: Element) -> Fields:
    text = element.get("value", element.text or "")
    value: object = text
    match element.get("type"):
        case "int" | "object":
            value = int(text or 0)
        case "float":
            value = float(text)
        case "bool":
            value = text.lower() == "true"
        case "class":
            members = map(_property, element.findall("properties/property"))
            value = {member["name"]: member["value"] for member in members}
    return {"name": element.get("name"), "type": element.get("type"), "value": value}


def _value(name: str, text: str) -> object:
    if name in WORDS:
        return text
    try:
        number = float(text)
    except ValueError:
        return text
    return int(number) if number.is_integer() else number
