"""These tests need build-aux/build-windows's files, and run only inside `with-wine`."""
import os

collect_ignore_glob = [] if os.environ.get("ADIVINA_WITH_WINE") else ["test_*.py"]
