"""Plots as PNG, for the LMSs that show no SVG."""

from collections.abc import Iterator, Sequence

_WORTH_A_POOL = 40  # resvg holds the interpreter's lock, so only processes can share the work.


def _png(svg: str) -> bytes:
    """With a font of our own, since resvg silently drops text on a machine that has none."""
    import resvg_py
    from font_source_sans_pro import font_files_ttf

    # That font covers Latin, Greek and Cyrillic; looking through the system's is slow.
    other_scripts = any(0x530 <= ord(character) < 0x1E00 or ord(character) >= 0x2E80 for character in set(svg))
    return resvg_py.svg_to_bytes(
        svg_string=svg, zoom=1.25, font_files=[font_files_ttf["SourceSansPro"]], skip_system_fonts=not other_scripts
    )


def pngs(svgs: Sequence[str]) -> Iterator[bytes]:
    if len(svgs) < _WORTH_A_POOL:
        yield from map(_png, svgs)
        return
    # Unlike the standard pool, loky does not run the caller's script again in each worker.
    from loky import ProcessPoolExecutor, cpu_count

    with ProcessPoolExecutor(min(cpu_count(), 8)) as pool:
        yield from pool.map(_png, svgs, chunksize=10)
