"""Reading Tiled's and LDtk's files, with no window."""

import copy
import json
import re
import zlib
from base64 import b64encode
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.sim import Area, Body, Level, checksum, restore, save
from common.sim.carry import carry
from common.sim.files import LIBRARY, FileError
from tests.support.art import (
    ACROSS,
    TILESET,
    ldtk_level,
    packed,
    tile_layer,
    write_grid,
    write_ldtk,
    write_tmx,
)

ROWS = [[0, 0, 2], [1, 4, 1]]
OBJECTS = """<objectgroup name="Cast" offsetx="2">
 <object id="1" name="start" x="10" y="4"><point/></object>
 <object id="2" class="coin" x="0" y="0" width="8" height="4"><properties>
  <property name="worth" type="int" value="5"/><property name="rare" type="bool" value="true"/>
  <property name="speed" type="float" value="1.5"/><property name="opens" type="object" value="1"/>
  <property name="says">one
two</property>
  <property name="loot" type="class"><properties><property name="n" type="int" value="2"/></properties></property>
 </properties></object>
 <object id="3" gid="2" x="16" y="32" width="16" height="16"/>
 <object id="4" name="007" x="0" y="32"><polyline points="0,0 8,-8"/></object>
 <object id="5" template="chest.tx" x="32" y="16"/>
</objectgroup>"""
TEMPLATE = """<template><tileset firstgid="1" source="tiles.tsx"/>
<object name="chest" gid="3" width="16" height="16"><properties><property name="gold" type="int" value="9"/></properties></object></template>"""


def names_by_cell(level):
    columns, rows = range(8, level.width, 16), range(level.height - 8, 0, -16)
    return [[" ".join(sorted(level.touching(Area(x, y, 8, 8)))) for x in columns] for y in rows]


EXPECTED = [["", "", "Ground spikes"], ["Ground"] * 3]


@pytest.mark.parametrize(
    "data",
    [
        *(
            f'<data encoding="base64" compression="{c}">\n {packed(ROWS, c)}\n</data>'
            for c in ("zlib", "gzip", "zstd")
        ),
        f'<data encoding="base64">{packed(ROWS)}</data>',
        '<data encoding="csv">\n0,0,2,\n1,4,1\n</data>',
        '<data><tile/><tile/><tile gid="2"/><tile gid="1"/><tile gid="4"/><tile gid="1"/></data>',
    ],
)
def test_every_encoding_gives_the_same_tiles(tmp_path, data):
    level = Level.load(write_tmx(tmp_path / "a.tmx", f'<layer name="Ground">{data}</layer>', 3, 2))
    assert (level.width, level.height, names_by_cell(level)) == (48, 32, EXPECTED)


@pytest.mark.parametrize(
    "data",
    [
        {"data": [0, 0, 2, 1, 4, 1]},
        {"data": packed(ROWS, "zlib"), "encoding": "base64", "compression": "zlib"},
    ],
)
def test_json_reads_as_xml_does(tmp_path, data):
    write_grid(tmp_path / "a.tmx", ROWS)
    tileset = {
        "image": "tiles.png",
        "tilewidth": 16,
        "tileheight": 16,
        "tiles": [{"id": 1, "type": "spikes"}],
    }
    (tmp_path / "tiles.tsj").write_text(json.dumps(tileset))
    coin = {"id": 1, "type": "coin", "x": 0, "y": 0, "width": 8, "height": 4}
    coin["properties"] = [{"name": "worth", "type": "int", "value": 5}]
    layers = [
        {"type": "tilelayer", "name": "Ground"} | data,
        {"type": "objectgroup", "objects": [coin]},
    ]
    fields = {
        "orientation": "orthogonal",
        "width": 3,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
    }
    fields |= {"layers": layers, "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}]}
    (tmp_path / "a.tmj").write_text("\ufeff" + json.dumps(fields), encoding="utf-8")
    level = Level.load(tmp_path / "a.tmj")
    assert (names_by_cell(level), level.thing("coin").properties) == (EXPECTED, {"worth": 5})


def test_an_infinite_map_is_as_large_as_its_chunks(tmp_path):
    chunks = '<chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="0" y="0" width="2" height="1">0,2</chunk>'
    body = f'<layer name="G"><data encoding="csv">{chunks}</data></layer><objectgroup><object name="a" x="0" y="0"/></objectgroup>'
    level = Level.load(write_tmx(tmp_path / "a.tmx", body, 30, 20, 'infinite="1"'))
    assert names_by_cell(level) == [["G", "", "", ""], ["", "", "", "G spikes"]]
    assert (level.thing("a").x, level.thing("a").y) == (32, 16)


@pytest.fixture
def full(tmp_path):
    (tmp_path / "chest.tx").write_text(TEMPLATE)
    return write_tmx(
        tmp_path / "full.tmx", f'<group name="World">{tile_layer(ROWS)}</group>{OBJECTS}', 3, 2
    )


def test_objects_have_their_centres_with_y_up_and_typed_properties(full):
    level = Level.load(full)
    start, coin, spikes, line, chest = level.things("cast")
    assert (start.x, start.y, coin.area) == (12, 28, Area(6, 30, 4, 2))
    assert coin.properties == dict(
        worth=5, rare=True, speed=1.5, opens="1", says="one\ntwo", loot={"n": 2}
    )
    assert level.thing(coin.properties["opens"]) is start
    assert (spikes.kind, spikes.x, spikes.y, spikes.properties) == ("spikes", 26, 8, {"harm": 2})
    assert (line.name, line.points) == ("007", ((2, 0), (10, 8)))
    assert (chest.name, chest.y, chest.properties) == ("chest", 24, {"gold": 9})
    assert level.walls("world").overlaps(Area(8, 8, 1, 1))
    assert level.walls("COIN").cast((6, 0), (0, 1)).thing is coin


def test_a_wrong_name_is_answered_with_the_right_ones(full):
    with pytest.raises(FileError, match=r"no object or entity 'strat'; it has .*start"):
        Level.load(full).thing("strat")
    with pytest.raises(FileError, match=r"named 'grund'; it has .*Ground"):
        Level.load(full).walls("grund")


def test_tiles_collide_by_their_shapes_flips_and_one_way_property(tmp_path):
    walls = Level.load(write_grid(tmp_path / "a.tmx", [[4, 4 | ACROSS, 6]])).walls("Ground")
    assert [walls.cast((x, 50), (0, -1)).point[1] for x in (4, 20, 40)] == pytest.approx(
        [4, 12, 16]
    )
    assert walls.cast((40, -9), (0, 1)) is None


def test_it_reads_the_same_however_it_was_saved(full):
    things = Level.load(full).things()
    text = full.read_text().replace("tiles.tsx", ".\\Tiles.TSX").replace("\n<", "\r\n\r\n<")
    (other := full.with_name("OTHER.TMX")).write_bytes(b"\xef\xbb\xbf\r\n" + text.encode())
    assert Level.load(other.with_name("other.tmx")).things() == things


ENTITY = {
    "__identifier": "Guard",
    "px": [24, 16],
    "__pivot": [0.5, 1],
    "width": 8,
    "height": 12,
    "iid": "g",
}
ENTITY["fieldInstances"] = [
    {"__identifier": "patrol", "__value": [{"cx": 2, "cy": 0}]},
    {"__identifier": "friend", "__value": {"entityIid": "g", "levelIid": "x"}},
]


@pytest.mark.parametrize("separate", [False, True])
def test_ldtk_gives_its_levels_grids_and_entities(tmp_path, separate):
    levels = [
        ldtk_level("First", [1], 1),
        ldtk_level("Second", [0, 0, 3, 1, 2, 1], 3, entities=[ENTITY]),
    ]
    path = write_ldtk(tmp_path / "a.ldtk", levels, separate=separate)
    assert (Level.load(path).name, Level.load(path).names) == ("First", ["First", "Second"])
    level = Level.load(path, "second")
    assert names_by_cell(level) == [["", "", "3 Rock"], ["Rock wall", "Rock ramp", "Rock wall"]]
    guard = level.thing("guard")
    assert (guard.area, level.properties) == (Area(24, 22, 4, 6), {"music": "calm"})
    assert guard.properties == {"patrol": [(40, 24)], "friend": "g"}
    walls = level.walls("wall", rising="ramp")
    assert [walls.cast((x, 50), (0, -1)).point[1] for x in (20, 40)] == pytest.approx([4, 16])
    with pytest.raises(FileError, match="no level 'Third'; it has First, Second"):
        Level.load(path, "Third")


@dataclass
class World:
    level: Level
    hero: Body


def test_a_world_may_hold_a_level_and_gets_the_saved_one_when_it_is_carried(tmp_path):
    world = World(Level.load(write_grid(tmp_path / "a.tmx", ROWS)), Body(0, 0, 1, 1))
    assert str(tmp_path) not in save(world).decode()
    restored = restore(save(world), World)
    assert restored.level.map is world.level.map and checksum(restored) == checksum(world)
    assert copy.deepcopy(world).level.map is carry(world, {}).level.map is world.level.map
    write_grid(tmp_path / "a.tmx", [[1]])
    assert carry(world, {}).level.width == 16


BOMB = b64encode(zlib.compress(bytes(10**8))).decode()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("orthogonal", "isometric", "a.tmx: it is isometric"),
        ("orthogonal", "staggered", "a.tmx: it is isometric (staggered)"),
        ("orthogonal", "hexagonal", "a.tmx: it is hexagonal"),
        ("tiles.tsx", "gone.tsx", "gone.tsx: there is no such file"),
        ("</map>", "", "a.tmx: it is damaged"),
        ("1,4,1", "1,4", "should have 6 tiles, and has 5"),
        ("1,4,1", "1,x,1", "a.tmx: it is damaged"),
        ("1,4,1", "1,99,1", "tile 98 of 'tiles', which that tileset lacks"),
        ('1.10" width="3" height="2"', '1.10" width="99999" height="99999"', "4096 × 4096"),
        ('"csv">\n0,0,2,\n1,4,1', f'"base64" compression="zlib">{BOMB}', "6 tiles, and has more"),
        ('"csv">\n0,0,2,\n1,4,1', '"base64" compression="lzma">AAAA', "its compression is 'lzma'"),
        ("<map ", '<!DOCTYPE m [<!ENTITY a "b">]><map ', "declares XML entities"),
        (' tilewidth="16"', "", "it lacks 'tilewidth'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_map_gets_one_message_with_its_path_and_cause(tmp_path, old, new, cause):
    path = write_grid(tmp_path / "a.tmx", ROWS)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(FileError, match=re.escape(cause)) as raised:
        Level.load(path)
    assert str(raised.value).startswith(str(tmp_path)) and "\n" not in str(raised.value)


@pytest.mark.parametrize("name", ["tiles.png", "tiles.tsx"])
def test_a_fault_in_another_of_its_files_names_that_one_and_dev_keeps_the_last_good(
    tmp_path, monkeypatch, name
):
    path = write_grid(tmp_path / "a.tmx", ROWS)
    good = Level.load(path).map
    (tmp_path / name).write_text(TILESET[:99])
    with pytest.raises(FileError, match=name):
        Level.load(path)
    monkeypatch.setattr(LIBRARY, "on_fault", (faults := []).append)
    assert Level.load(path).map is Level.load(path).map is good
    assert len(faults) == 1 and name in faults[0]
    write_grid(path, [[1]])
    assert Level.load(path).width == 16


@pytest.mark.parametrize("kind", ["tmx", "ldtk"])
def test_any_damage_is_read_or_refused_and_never_a_crash(full, kind):
    tile = {"px": [0, 0], "src": [16, 0], "f": 1}
    project = write_ldtk(full.with_suffix(".ldtk"), [ldtk_level("A", [1, 2], 2, [tile], [ENTITY])])
    path = full if kind == "tmx" else project
    words = re.split(r"(-?\b[\w.]+\b)", path.read_text())

    @given(
        st.integers(0, len(words) // 2 - 1),
        st.sampled_from(["", "-1", "0", "1e99", "null", "nan", "[]", "x"]),
    )
    @settings(max_examples=400)
    def damage(place, word):
        path.write_text("".join([*words[: 2 * place + 1], word, *words[2 * place + 2 :]]))
        try:
            level = Level.load(path)
        except FileError as refusal:
            assert str(path.parent) in str(refusal)
        else:
            assert level.touching(Area(8, 8, 99, 99)) is not None

    damage()


@dataclass
class Tour:
    level: Level


def test_namesakes_in_two_folders_are_two_levels(tmp_path):
    (tmp_path / "main.py").touch()
    tours = []
    for folder, rows in (("town", [[1]]), ("cave", [[1, 1]])):
        (tmp_path / folder).mkdir()
        write_grid(tmp_path / folder / "map.tmx", rows)
        tours.append(Tour(Level.load(tmp_path / folder / "map.tmx")))
    assert tours[0].level.file == "town/map.tmx" and checksum(tours[0]) != checksum(tours[1])
    assert restore(save(tours[0]), Tour).level.width == 16


def test_a_misspelt_name_is_refused_and_one_that_a_level_lacks_is_not(tmp_path):
    level = Level.load(write_ldtk(tmp_path / "w.ldtk", [ldtk_level("One", [0, 1, 2, 0], 2)]))
    assert level.walls("wall", one_way="Ledges").overlaps(Area(24, 24, 1, 1))
    assert level.tiles("Ramp") == [Area(8, 8, 8, 8)]
    with pytest.raises(FileError, match="nothing in it is named 'rmp'"):
        level.walls("wall", rising="rmp")


@pytest.fixture
def two_rooms(tmp_path):
    def door(own, other, room):
        leads_to = {"__identifier": "to", "__value": {"entityIid": other, "levelIid": room}}
        box = {"px": [0, 0], "__pivot": [0, 0], "width": 16, "height": 16}
        return box | {"__identifier": "Door", "iid": own, "fieldInstances": [leads_to]}

    town = ldtk_level("Town", [0], 1, entities=[door("a", "b", "c")]) | {"iid": "t"}
    town["__neighbours"] = [{"levelIid": "c", "dir": "e"}]
    cave = ldtk_level("Cave", [0, 0], 2, entities=[door("b", "a", "t")]) | {"iid": "c"}
    return write_ldtk(tmp_path / "w.ldtk", [town, cave | {"worldX": 16, "worldY": 0}])


def test_a_door_or_an_edge_leads_to_another_level(two_rooms):
    town = Level.load(two_rooms)
    cave = town.holder_of(far_side := town.thing("door").properties["to"])
    assert (cave.name, cave.thing(far_side).id, cave.origin) == ("Cave", "b", (16, -16))
    assert (town.neighbours("e"), town.neighbours("w")) == (["Cave"], [])


def test_a_damaged_projects_last_good_serves_unvisited_levels_too(two_rooms, monkeypatch):
    monkeypatch.setattr(LIBRARY, "on_fault", (faults := []).append)
    Level.load(two_rooms)
    two_rooms.write_text("{")
    assert (Level.load(two_rooms).width, Level.load(two_rooms, "Cave").width) == (16, 32)
    assert len(faults) == 1
