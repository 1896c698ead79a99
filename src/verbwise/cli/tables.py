"""Plain tables for people to read."""

from collections.abc import Sequence


def print_table(columns: Sequence[str], rows: Sequence[Sequence[object]], title: str = "") -> None:
    """Prints nothing if there are no rows. A column whose name starts with ">" is of numbers."""
    from rich.console import Console
    from rich.table import Table

    if not rows:
        return
    table = Table(box=None)
    for name in columns:
        table.add_column(
            name.lstrip(">"), justify="right" if name[0] == ">" else "left", overflow="fold"
        )
    for row in rows:
        # Cells hold users' text, which must not steer the terminal.
        table.add_row(*("".join(filter(str.isprintable, str(cell))) for cell in row))
    console = Console(markup=False, emoji=False, highlight=False)
    if title:
        console.print(f"\n{title}")
    console.print(table)
