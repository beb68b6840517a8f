from slopewise.cli.commands import main

main()
