#!/usr/bin/env python
from glee_site.cli import main

if __name__ == "__main__":
    main()
