"""`python -m yahtzee`, for when the `yahtzee` script is not on the PATH."""

from yahtzee.cli import main

if __name__ == "__main__":
    main(prog_name="yahtzee")
