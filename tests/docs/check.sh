#!/bin/sh
# Checks the manual: its snippets compile, and what it links to and names is there.
set -eu
cd "$(dirname "$0")/../.."
sh scripts/dependencies.sh docs

# Debian's modules are seen only by Debian's own Python.
python=${PYTHON:-/usr/bin/python3}
export PYTHONDONTWRITEBYTECODE=1

git ls-files -z --cached --others --exclude-standard '*.md' |
    xargs -0 "$python" tests/docs/check_pages.py
"$python" tests/docs/test_checks.py
"$python" -m flake8 --max-line-length=100 tests/docs
"$python" -m mypy --strict --cache-dir=build/mypy tests/docs
