"""`python -m cqa_utils` is the `cqa` command."""

from cqa_utils.cli import main

main()
