#!/bin/sh
# Checks the manual: its reference is up to date, its snippets compile, and what it links to and
# names is there.
set -eu
cd "$(dirname "$0")/../.."
sh scripts/dependencies.sh docs

# Debian's modules are seen only by Debian's own Python.
python=${PYTHON:-/usr/bin/python3}
export PYTHONDONTWRITEBYTECODE=1

"$python" scripts/reference/write.py --check
git ls-files -z --cached --others --exclude-standard '*.md' |
    xargs -0 "$python" tests/docs/check_pages.py
"$python" -m unittest discover -q tests/docs
"$python" -m flake8 --max-line-length=100 tests/docs scripts/reference
"$python" -m mypy --strict --cache-dir=build/mypy scripts/reference
