"""Colour profiles, WebP, and the parts of a picture that cannot be drawn."""

import base64
import struct

import pytest
from PIL import ImageCms

from game.content import problems
from game.content.packs import open_pack
from game.content.picture_files import picture_warnings, read_picture
from tests.packs.packing import HEAD, RED, folder, is_like, picture, svg

P3_GREEN, SRGB_GREEN = (90, 158, 81), (62, 160, 70)
P3_PRIMARIES = {
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}


def display_p3():
    """Returns the profile that phones use, which is sRGB's with other primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in P3_PRIMARIES.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(n * 65536) for n in xyz))
    return bytes(profile)


def embedded(data, kind):
    url = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return svg(f'<image width="40" height="30" href="{url}"/>')


@pytest.fixture
def stored(tmp_path):
    def stored(name, data):
        return open_pack(folder(tmp_path / "p", {"pack.toml": HEAD, f"art/{name}": data})).art[name]

    return stored


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
@pytest.mark.parametrize("in_svg", [False, True])
def test_a_phones_colour_profile_is_followed(stored, kind, in_svg):
    data = picture(kind, colour=P3_GREEN, icc_profile=display_p3(), quality=100)
    file = stored("a.svg", embedded(data, kind)) if in_svg else stored(f"a.{kind}", data)
    assert read_picture(file, 40).getpixel((9, 9)) == pytest.approx((*SRGB_GREEN, 255), abs=5)


@pytest.mark.parametrize("kind", ["png", "webp"])
def test_a_profile_leaves_transparency_alone(stored, kind):
    data = picture(kind, colour=(*P3_GREEN, 200), mode="RGBA", icc_profile=display_p3())
    pixel = read_picture(stored(f"a.{kind}", data), 40).getpixel((9, 9))
    assert pixel == pytest.approx((*SRGB_GREEN, 200), abs=6)


def test_a_damaged_profile_gets_a_warning_and_the_picture_still_shows(stored):
    file = stored("a.jpg", picture(icc_profile=b"not a profile"))
    assert is_like(read_picture(file, 40).getpixel((9, 9)), RED)
    assert picture_warnings(file) == [problems.BAD_PROFILE()]


def test_an_embedded_picture_is_drawn_whatever_type_it_claims(stored):
    file = stored("a.svg", embedded(picture("PNG"), "jpeg"))
    assert is_like(read_picture(file, 40).getpixel((9, 9)), RED)


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (svg("<foreignObject/>"), "holds HTML"),
        (svg("<flowRoot><flowPara>Dunes</flowPara></flowRoot>"), "flowed text"),
        (svg('<use href="#gone"/>'), '"#gone"'),
        (svg('<rect width="9" height="9" style="fill:url(#gone)"/>'), '"#gone"'),
        (svg('<path d="M0 0 L9 9 X 3"/>'), "path"),
        (svg('<text y="20">\U0010fffd</text>'), "U+10FFFD"),
        (embedded(picture("PNG")[:99], "png"), "PNG image"),
        (svg("<switch><foreignObject/><text>Dunes</text></switch><flowRoot/>"), ""),
        (
            svg('<rect id="r" width="0" height="9" style="word-spacing:normal"/><use href="#r"/>'),
            "",
        ),
        (svg('<text y="20" style="letter-spacing:normal">Dunes</text>'), ""),
        (svg('<rect width="9" height="9" fill="oklch(1 0 0)"/>'), "oklch"),
    ],
    ids=range(11),
)
def test_what_an_svg_loses_is_named(stored, drawing, words):
    found = [warning.text for warning in picture_warnings(stored("a.svg", drawing))]
    assert len(found) == bool(words) and words in "".join(found)
