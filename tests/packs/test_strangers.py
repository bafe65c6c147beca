"""A pack is data from a stranger: what is refused, and pictures as devices save them."""

import base64
import io
import os
import stat
import struct
import zipfile
import zlib

import pytest
from PIL import Image

from game import BadFile
from game.checking.packs import pack_findings, problems_in
from game.content import pack_files, picture_files, problems
from game.content.limits import MOST_PACK_BYTES, MOST_PACK_FILES, MOST_PICTURE_BYTES
from game.content.packs import open_pack
from game.content.picture_files import read_picture
from tests.packs.packing import BLUE, CARDS, RED, box, folder, is_like, picture, svg, zipped


def refusals(path):
    try:
        return [problem.type for problem in problems_in(pack_findings(open_pack(path)))]
    except BadFile as bad:
        return [problem.type for problem in bad.found]


def test_the_sound_pack_that_these_tests_spoil_has_no_problem(tmp_path):
    assert (
        refusals(folder(tmp_path / "p", box())) == refusals(zipped(tmp_path / "p.zip", box())) == []
    )


@pytest.mark.parametrize("name", ["../x", "art/../../x", "..\\x", "/x", "\\x", "C:/x", "C:x"])
def test_a_name_that_leads_outside_is_refused_in_a_zip_and_on_a_card(tmp_path, name):
    assert refusals(zipped(tmp_path / "p.zip", box() | {name: "x"})) == [problems.LEADS_OUTSIDE]
    (tmp_path / "x.jpg").write_bytes(picture())
    cards = CARDS.replace('"dunes.jpg"', f"'{name}.jpg'")
    assert refusals(folder(tmp_path / "p", box(pack_toml=cards))) == [problems.LEADS_OUTSIDE]


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
@pytest.mark.parametrize("name", ["art/link.jpg", "levels/more", "pipe"])
def test_a_link_or_a_pipe_in_a_folder_is_refused(tmp_path, name):
    pack, outside = folder(tmp_path / "p", box()), folder(tmp_path / "out", {"x.jpg": picture()})
    if name == "pipe":
        os.mkfifo(pack / name)
    else:
        (pack / name).symlink_to(outside / "x.jpg" if "." in name else outside)
    assert refusals(pack) == [problems.A_LINK]


def test_a_link_in_a_zip_is_refused(tmp_path):
    link = zipfile.ZipInfo("art/link.jpg")
    link.external_attr = stat.S_IFLNK << 16
    assert refusals(zipped(tmp_path / "p.zip", box() | {link: "../../x"})) == [problems.A_LINK]


def with_index(path, offset, data):
    """Changes a field of the last entry in the zip's index."""
    raw = bytearray(path.read_bytes())
    at = raw.rindex(b"PK\1\2") + offset
    raw[at : at + len(data)] = data
    path.write_bytes(raw)
    return path


def test_each_kind_of_unusable_zip_says_what_it_is(tmp_path):
    def made(files, method=zipfile.ZIP_DEFLATED):
        return zipped(tmp_path / "p.zip", files, method)

    assert refusals(made({"notes.txt": "x"})) == [problems.NOT_A_PACK]
    assert refusals(made({"a/pack.toml": CARDS, "b/pack.toml": CARDS})) == [problems.SEVERAL_PACKS]
    assert refusals(made(box() | {"ART/Dunes.jpg": "x"})) == [problems.SAME_FILE_NAME]
    assert refusals(made(box(), zipfile.ZIP_BZIP2)) == [problems.ODD_ZIP]
    assert refusals(with_index(made(box()), 8, b"\1")) == [problems.LOCKED_ZIP]
    assert refusals(with_index(made(box()), 16, b"\0\0\0\0")) == [problems.BAD_ZIP]
    (cut := made(box())).write_bytes(cut.read_bytes()[:-200])
    assert refusals(cut) == [problems.BAD_ZIP]
    assert refusals(zipped(tmp_path / "Generic.zip", box())) == [problems.A_PLANETS_NAME]


def test_a_pack_past_a_limit_is_refused_from_its_index_alone(tmp_path, monkeypatch):
    many = {f"art/{n}.txt": "" for n in range(MOST_PACK_FILES - 4)}
    assert refusals(zipped(tmp_path / "p.zip", box() | many)) == []
    for make, name in ((zipped, "p.zip"), (folder, "p")):
        assert refusals(make(tmp_path / name, box(more="") | many)) == [problems.TOO_MANY_FILES]
    for size in (MOST_PACK_BYTES, MOST_PICTURE_BYTES + 1):
        path = zipped(tmp_path / "p.zip", box(art__big_png=picture("PNG")))
        assert refusals(with_index(path, 24, struct.pack("<I", size))) == [problems.TOO_BIG]
    assert refusals(zipped(tmp_path / "p.zip", box(pack_toml=" " * 2**21))) == [problems.TOO_BIG]

    vast = zipped(tmp_path / "p.zip", {f"{n}{'x' * 60_000}": "" for n in range(80)})
    monkeypatch.setattr(pack_files, "_member_name", pytest.fail)
    assert refusals(vast) == [problems.TOO_MANY_FILES]


def vast_png():
    """Only its header says so, so it is refused without being decoded."""
    png, header = picture("PNG"), b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 8, 2, 0, 0, 0)
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def embedding(png):
    data = base64.b64encode(png).decode()
    return f'<image width="40" height="30" href="data:image/png;base64,{data}"/>'


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("a.png", vast_png(), problems.TOO_MANY_PIXELS),
        ("a.svg", svg(embedding(vast_png())), problems.TOO_MANY_PIXELS),
        ("a.jpg", picture(size=(900, 900))[:2000], problems.NOT_A_PICTURE),
        ("a.png", picture("GIF"), problems.NOT_A_PICTURE),
        ("a.png", b"", problems.NOT_A_PICTURE),
        ("a.svg", "<svg", problems.NOT_A_PICTURE),
        (
            "a.svg",
            svg("<text>&x;</text>", '<!DOCTYPE svg [<!ENTITY x SYSTEM "x.txt">]>'),
            problems.NOT_A_PICTURE,
        ),
        ("a.svg", svg('<image xlink:href="dunes.jpg"/>'), problems.SVG_FETCHES),
        ("a.svg", svg('<image href="#x"/>'), problems.SVG_FETCHES),
        ("a.svg", svg('<image href="https://example.invalid/x.png"/>'), problems.SVG_FETCHES),
        ("a.svg", svg('<use href="other.svg#x"/>'), problems.SVG_FETCHES),
        ("a.svg", svg('<filter><feImage href="../x.png"/></filter>'), problems.SVG_FETCHES),
        ("a.svg", svg('<style>@import "x.css";</style>'), problems.SVG_FETCHES),
        ("a.svg", svg("<rect style=\"fill: URL( 'x.svg#a')\"/>"), problems.SVG_FETCHES),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 6 else "",
)
def test_a_bad_picture_is_refused(tmp_path, name, data, problem):
    found = problems_in(
        pack_findings(open_pack(folder(tmp_path / "p", box() | {f"art/{name}": data})))
    )
    assert [(each.file, each.text) for each in found] == [
        (f"art/{name}", problem.template.format_map(found[0].facts))
    ]


def read(tmp_path, name, data):
    return read_picture(
        open_pack(folder(tmp_path / "p", box() | {f"art/{name}": data})).art[name], 200
    )


def test_an_svg_that_would_take_too_long_is_stopped_and_the_next_is_drawn(tmp_path, monkeypatch):
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="30"/></filter>'
    with monkeypatch.context() as patch, pytest.raises(BadFile, match="seconds to draw"):
        patch.setattr(picture_files, "MOST_SVG_SECONDS", 1)
        read(
            tmp_path, "a.svg", svg(noise + '<rect width="40" height="30" filter="url(#f)"/>' * 9999)
        )
    assert read(tmp_path, "a.svg", svg('<rect width="9" height="9"/>')).size == (200, 150)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.JPEG", picture(size=(4000, 3000), progressive=True)),
        ("a.jpg", picture(mode="CMYK", colour=(25, 235, 235, 0))),
        ("a.jpg", picture("PNG")),
        ("a.jpg", picture("MPO", save_all=True, append_images=[Image.new("RGB", (40, 30))])),
        ("a.png", picture("PNG", mode="P")),
        (
            "a.SVG",
            svg(
                '<defs><rect id="r" width="40" height="30" fill="#e61414"/></defs><use href="#r"/>'
            ),
        ),
        (
            "a.svg",
            svg(embedding(picture("PNG")), '<?xml version="1.0" encoding="UTF-16"?>').encode(
                "utf-16"
            ),
        ),
        (
            "a.svg",
            svg('<text x="14" y="30" font-size="50" fill="#e61414" font-weight="600">I</text>'),
        ),
    ],
    ids=range(8),
)
def test_a_picture_is_read_as_devices_save_it(tmp_path, name, data):
    image = read(tmp_path, name, data)
    assert image.size == (200, 150) and is_like(image.getpixel((100, 75)), RED)


def test_a_scanners_deep_grey_is_not_clipped_to_white(tmp_path):
    image = read(tmp_path, "a.png", picture("PNG", mode="I;16", colour=0x8000))
    assert is_like(image.getpixel((9, 9)), (128, 128, 128))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photograph_is_turned_by_its_tag(tmp_path, kind):
    lying, exif = Image.new("RGB", (4000, 3000), RED), Image.Exif()
    lying.paste(BLUE, (0, 0, 2000, 3000))
    exif[0x0112] = 6
    lying.save(data := io.BytesIO(), kind, exif=exif)
    image = read(tmp_path, "a.jpg", data.getvalue())
    assert image.size == (150, 200) and is_like(image.getpixel((140, 10)), BLUE)
