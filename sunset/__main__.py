from sunset.cli import main

main()
