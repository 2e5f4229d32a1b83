import sys

from starkeep_client.adapters.cli import main

sys.exit(main())
