"""Pictures: width, height, the width of a strip, the number of colours, the palette, and a zlib stream.

The stream has the strips from left to right, each row by row. With no palette, a pixel is RGBA.
"""
import zlib
from struct import pack, unpack, unpack_from


def read(data, job, beside):
    """The picture as it shows on black."""
    width, height, strip, colours = unpack_from("<4H", data)
    palette = unpack_from(f"<{colours}I", data, 8)
    stream = zlib.decompress(data[8 + 4 * colours :])
    pixels = [palette[index] for index in stream] if colours else unpack(f"<{width * height}I", stream)
    starts = (left * height + row * strip for row in range(height) for left in range(0, width, strip))
    shown = [pixel if pixel >> 24 else 0 for at in starts for pixel in pixels[at : at + strip]]
    return pack(f"<2H{width * height}I", width, height, *shown)
