from nixbench.cli import main

main()
