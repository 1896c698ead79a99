"""`python -m verbwise`."""

from verbwise.cli import main

if __name__ == "__main__":
    main()
