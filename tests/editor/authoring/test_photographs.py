"""Cropping a photograph, and what a pack gets of it."""

import io
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageOps

from game.content.errors import BadFile
from game.content.installing import write_zip
from game.content.packs import open_pack
from game.content.rasters import shrunk, without_metadata
from game.editor.authoring import photographs
from game.editor.authoring.card_finding import find_card
from game.editor.authoring.crops import Crop
from game.editor.authoring.draft import PackDraft
from game.editor.authoring.forms import PackForm
from game.editor.authoring.new_pictures import NewPictures
from game.editor.authoring.values import Address
from tests.packs import photographing as made
from tests.packs.packing import HEAD, RED, box, folder, is_like, picture, svg

TABLE = made.on_table(made.printed())
SKEWED = Crop.whole(TABLE.size)._replace(corners=made.CORNERS)
PRIVATE = (b"Elm Row", b"Pocketphone")


def read(tmp_path, data, name="IMG.jpg"):
    (tmp_path / name).write_bytes(data)
    return photographs.read_photograph(tmp_path / name)


def at(image, x, y):
    return image.convert("RGB").getpixel((int(image.width * x), int(image.height * y)))


@pytest.mark.parametrize(
    ("quarters", "seal"), list(enumerate([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]))
)
def test_a_skewed_card_comes_out_square_on_at_any_turn(tmp_path, quarters, seal):
    data, ending = photographs.cropped(
        read(tmp_path, made.from_phone(TABLE)), SKEWED.turned(quarters)
    )
    image = Image.open(io.BytesIO(data))
    assert ending == ".jpg" and is_like(at(image, *seal), made.SEAL)
    upright = image.rotate(90 * quarters, expand=True)
    for x in (0.07, 0.93):
        assert all(is_like(at(upright, x, y), made.SKY) for y in (0.22, 0.64))
        assert is_like(at(upright, x, 0.68), made.STOCK)
    assert not image.getexif() and not any(secret in data for secret in PRIVATE)


def test_a_crop_follows_the_colour_profile_and_keeps_transparency(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"####").replace(b"bXYZ", b"rXYZ").replace(b"####", b"bXYZ")
    data, _ = photographs.cropped(read(tmp_path, picture(icc_profile=swapped)), Crop.whole((4, 3)))
    assert is_like(at(Image.open(io.BytesIO(data)), 0.5, 0.5), RED[::-1])
    drawn = read(tmp_path, svg('<circle cx="20" cy="15" r="9"/>').encode(), "a.svg")
    data, ending = photographs.cropped(drawn, Crop.whole((4, 3)))
    assert ending == ".png" and Image.open(io.BytesIO(data)).getpixel((2, 2))[3] == 0


def test_a_card_on_a_table_is_found_and_nothing_else_is():
    found = find_card(TABLE)
    assert all(abs(a - b) < 0.01 for a, b in zip(found.corners, made.CORNERS, strict=True))
    disc = Image.radial_gradient("L").point(lambda level: 255 * (level < 120))
    others = (
        disc,
        Image.new("RGB", (400, 300)),
        Image.new("RGB", (900, 2)),
        Image.effect_noise((300, 300), 90),
    )
    assert [find_card(other) for other in others] == [None] * 4


def test_a_dark_card_that_is_cut_out_is_found_whole():
    image = Image.new("RGBA", (400, 400))
    image.paste("black", (80, 80, 320, 320))
    image.paste(made.STOCK, (120, 120, 280, 280))
    assert find_card(image).corners[0] == pytest.approx(0.2 + 0.2j, abs=0.01)


def notes(*tags):
    """An EXIF block, whose tags are each a number, a type, a count and four bytes."""
    rows = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + rows + bytes(4)


@pytest.mark.parametrize("orientation", range(9))
@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
def test_a_photograph_is_stood_upright_though_another_note_is_odd(tmp_path, mode, orientation):
    upright, resolution_as_text = (274, 3, 1, bytes([orientation])), (282, 2, 3, b"72")
    for name, tags in (("usual", [upright]), ("odd", [upright, resolution_as_text])):
        TABLE.resize((80, 60)).convert(mode).save(tmp_path / name, "JPEG", exif=notes(*tags))
    with Image.open(tmp_path / "usual") as usual:
        wanted = ImageOps.exif_transpose(usual).convert("RGBA")
    assert photographs.read_photograph(tmp_path / "odd").view.tobytes() == wanted.tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"Exif\0\0II*\0", b"Exif\0\0garbage!"], ids=["short", "junk"])
def test_damaged_notes_do_not_spoil_a_picture(tmp_path, kind, exif):
    assert is_like(at(read(tmp_path, picture(kind, exif=exif)).view, 0.5, 0.5), RED)
    shared = without_metadata(picture(kind, exif=exif))
    assert exif[6:] not in shared and without_metadata(shared) == shared


STEPS = st.complex_numbers(max_magnitude=2)
CHANGES = st.one_of(
    st.tuples(
        st.sampled_from([Crop.with_corner_moved, Crop.with_edge_moved]), st.integers(0, 3), STEPS
    ),
    st.tuples(st.just(Crop.moved), STEPS),
    st.tuples(st.just(Crop.tilted), st.floats(-45, 45)),
    st.tuples(st.just(Crop.turned), st.integers(-1, 1)),
)


@settings(max_examples=40, deadline=None)
@given(st.lists(CHANGES, max_size=8))
def test_no_change_folds_a_crop_or_takes_it_off_the_photograph(changes):
    crop = SKEWED
    for change, *arguments in changes:
        crop = change(crop, *arguments)
    middle = crop.cut_from(Image.new("L", (80, 60), 255), Image.Resampling.NEAREST)
    assert middle.getextrema() == (255, 255) and crop.holds(crop.middle)


def test_straightening_gives_the_tilt_that_is_asked_for():
    assert Crop.whole((4, 3)).tilted(7).tilt == pytest.approx(7)
    assert SKEWED.tilted(0).lengths == pytest.approx(SKEWED.lengths)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "is a HEIC"),
        (b"%PDF-1.4", "is not a PNG, JPEG"),
        (b"", "is not a PNG, JPEG"),
        (made.from_phone(TABLE)[:3000], "is damaged"),
    ],
    ids=["heic", "pdf", "empty", "cut short"],
)
def test_what_is_no_picture_is_told_so_whatever_its_name(tmp_path, data, words):
    with pytest.raises(BadFile, match=words):
        read(tmp_path, data)


def test_a_crop_leads_back_to_its_original_or_else_to_itself(tmp_path, home):
    photograph, crop = read(tmp_path, made.from_phone(TABLE)), SKEWED.turned(1)
    data, _ = photographs.cropped(photograph, crop)
    photographs.keep_original(photograph, crop, data)
    file = open_pack(folder(tmp_path / "p", box(art__renamed_jpg=data))).picture("renamed")
    again = photographs.original_of(file)
    assert again.data == photograph.data and again.crop.quarters == 1
    assert again.crop.corners == pytest.approx(crop.corners)
    next((home / "originals").glob("*.json")).write_text("{", encoding="utf-8")
    assert photographs.original_of(file)[::2] == (data, None)


@pytest.mark.parametrize("title", ["Dunes", "../../Dunes", "CON", "???", "x" * 300])
def test_a_new_picture_has_a_name_of_its_own_within_the_pack(tmp_path, title):
    files = box() | {"art/old/DUNES-Photo.png": picture("PNG")}
    pack, pictures = open_pack(folder(tmp_path / "p", files)), NewPictures()
    names = [pictures.add(pack, title, picture(), ".jpg") for _ in range(2)]
    pack = open_pack(pack.path)
    assert len(pack.files) == len(files) + 2 and all(map(pack.picture, [*names, "dunes-photo"]))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_zip_leaves_out_where_a_picture_was_taken_and_changes_no_other(tmp_path, kind):
    taken = Image.open(io.BytesIO(made.from_phone(TABLE)))
    taken.save(data := io.BytesIO(), kind, exif=taken.getexif())
    files = box() | {(name := f"art/taken.{kind}"): data.getvalue()}
    assert PRIVATE[0] in files[name]
    write_zip(open_pack(folder(tmp_path / "p", files)), tmp_path / "p.zip")
    with zipfile.ZipFile(tmp_path / "p.zip") as archive:
        shared = archive.read(f"p/{name}")
        assert archive.read("p/art/dunes.jpg") == files["art/dunes.jpg"]
    assert not any(secret in shared for secret in PRIVATE)
    assert list(Image.open(io.BytesIO(shared)).getexif()) == [ExifTags.Base.Orientation]
    assert is_like(at(shrunk(Image.open(io.BytesIO(shared)), 200), 0.5, 0.4), made.SKY)
    assert (tmp_path / "p" / name).read_bytes() == files[name]


def test_a_new_picture_goes_only_if_no_card_has_it_and_nothing_else_has_changed_it(tmp_path):
    pack, pictures = open_pack(folder(tmp_path / "p", box())), NewPictures()
    for title in ("A", "B", "C"):
        pictures.add(pack, title, picture(), ".jpg")
    (pack.path / "art" / "b-photo.jpg").write_bytes(picture("PNG"))
    pictures.withdraw({"pack.toml": {"face": "art/A-Photo"}})
    assert list(open_pack(pack.path).art) == ["a-photo.jpg", "b-photo.jpg", "dunes.jpg"]


def test_a_renamed_crop_stays_while_a_card_names_it_without_its_ending(tmp_path):
    data, name = picture(), "no.1-photo"
    photographs.keep_original(read(tmp_path, data), SKEWED, data)
    cards = f'{HEAD}[cards.node.Dunes]\nface = "{name}"\n'
    files = box(pack_toml=cards) | {f"art/{name}.jpg": data}
    draft, pictures = PackDraft(open_pack(folder(tmp_path / "p", files))), NewPictures()
    place = Address("pack.toml", ("cards", "node", "Dunes"))
    pictures.adopt(PackForm(draft.pack, draft.documents, place))
    pictures.withdraw(draft.documents)
    assert open_pack(draft.pack.path).picture(name)
    pictures.withdraw({})
    assert not open_pack(draft.pack.path).picture(name)
