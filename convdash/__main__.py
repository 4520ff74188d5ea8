from convdash.cli import main

main()
