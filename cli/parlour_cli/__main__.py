"""`python -m parlour_cli`"""

from parlour_cli.main import main

main()
