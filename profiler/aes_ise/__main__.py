import sys

from aes_ise.cli import main

sys.exit(main())
