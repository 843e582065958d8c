"""``python -m tiptoe`` is the same as ``tiptoe``."""

from tiptoe.cli import main

if __name__ == "__main__":
    main()
