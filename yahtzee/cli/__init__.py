"""The `yahtzee` command. A module here is the subcommand of its name, unless that starts with _."""

import importlib
import pkgutil

import click


class LazyGroup(click.Group):
    """Imports only the command that is run, so that `serve` can apply gevent's patches first."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name
        )
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="yahtzee-scorekeeper", prog_name="yahtzee")
def main() -> None:
    """Keep score at Yahtzee."""
