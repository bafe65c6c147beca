"""Makes photographs of cards, as a phone would take them on a wooden table."""

import io
from pathlib import Path

from PIL import ExifTags, Image, ImageDraw, ImageFont

from game.editor.authoring.crops import Crop

FONT = next((Path(__file__).parents[2] / "assets" / "fonts").glob("Inter*.ttf"))
WOOD, STOCK, SKY, SEAL = (150, 102, 60), (240, 236, 222), (40, 90, 200), (220, 30, 30)
CORNERS = (0.27 + 0.1j, 0.7 + 0.13j, 0.75 + 0.66j, 0.21 + 0.62j)
"""Where the card lies, in shares of the photograph's width."""


def printed(name="Dunes", rule="On entry: gain 1 data.\nSift: spend 1 power.", size=(600, 600)):
    """A card with its name at the top, its rule at the foot and a red seal at the top left."""
    card, (w, h) = Image.new("RGBA", size), size
    draw, font = ImageDraw.Draw(card), ImageFont.truetype(str(FONT), w // 13)
    draw.rounded_rectangle((0, 0, w, h), w // 20, STOCK)
    draw.rectangle((w * 0.05, h * 0.2, w * 0.95, h * 0.66), SKY)
    draw.ellipse((w * 0.04, h * 0.04, w * 0.16, h * 0.16), SEAL)
    draw.text((w / 2, h * 0.1), name, "black", font, "mm")
    draw.multiline_text((w / 2, h * 0.83), rule, "black", font, "mm", align="center")
    return card


def on_table(card, size=(800, 600), corners=CORNERS):
    table = Image.new("RGB", size, WOOD)
    for y in range(0, size[1], size[1] // 40):
        grain = tuple(level - y * 7 % 23 for level in WOOD)
        ImageDraw.Draw(table).line((0, y, size[0], y + size[1] // 30), grain, size[1] // 150)
    # The table's corners, as the card sees them, come from the projection's inverse.
    seen = tuple(_on_card(c / size[0], corners) for c in (0, size[0], complex(*size), size[1] * 1j))
    seen = tuple(complex(c.real * card.width, c.imag * card.height) / max(card.size) for c in seen)
    laid = Crop(1 + 1j, seen).cut_from(card, Image.Resampling.BILINEAR).resize(size)
    table.paste(laid, mask=laid)
    return table


def _on_card(point, corners):
    """Returns the shares across and down a skewed card at which a point lies."""

    def side(a, b, p):
        return ((b - a).conjugate() * (p - a)).imag

    def share(near, far, on_both):
        # Each share is a ratio of the distances from two opposite edges, whatever the projection.
        one, other = side(*near, point) / on_both[0], side(*far, point) / on_both[1]
        return one / (one + other)

    a, b, c, d = corners
    middle = a + (c - a) * side(b, d, a) / (side(b, d, a) - side(b, d, c))
    pairs = (((d, a), (b, c)), ((a, b), (c, d)))
    return complex(*(share(n, f, (side(*n, middle), side(*f, middle))) for n, f in pairs))


def from_phone(image, **options):
    """A JPEG that lies on its side, with a note of which way is up and of where it was taken."""
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation], notes[ExifTags.Base.Make] = 6, "Pocketphone"
    notes[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Number 12, Elm Row"}
    image.rotate(90, expand=True).save(data := io.BytesIO(), "JPEG", exif=notes, **options)
    return data.getvalue()
