"""Options that several commands take."""

from typing import Annotated

import typer

Column = Annotated[str | None, typer.Option(help="The posts' heading, or their column's number if there are none.")]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, if it cannot be told.")]
Model = Annotated[str | None, typer.Option(help="A model folder or Hugging Face name, in place of the bundled one.")]
Community = Annotated[str, typer.Option(help="Whose rules and precedents apply.")]
Owner = Annotated[
    str, typer.Option("--community", help="Unset, the policy common to all communities.", show_default=False)
]
