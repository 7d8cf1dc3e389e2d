#!/usr/bin/env python
from sunset.cli import main

if __name__ == "__main__":
    main()
