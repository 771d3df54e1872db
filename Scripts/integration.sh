#!/usr/bin/env bash
# Checks the plugins through real builds of a package outside the checkout.
#
# usage: Scripts/integration.sh [PART...]
#
# A part is a file in Scripts/integration/; the default is all but many-files and every-way. The parts take turns in
# one package folder, so the tool is built once. Set DIGEN_WORK to a folder to keep that build between runs.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd -P)
if [ -n "${DIGEN_WORK:-}" ]; then
  mkdir -p "$DIGEN_WORK"
  work=$(cd "$DIGEN_WORK" && pwd -P)
else
  work=$(cd "$(mktemp -d)" && pwd -P)
  trap 'rm -rf "$work"' EXIT
fi
source "$root/Scripts/integration/support.sh"

[ $# -gt 0 ] || set -- new-package tutorial incremental other-packages modular-app command-plugin committed-output example \
  prebuilt-tool
for part in "$@"; do
  [ -f "$root/Scripts/integration/$part.sh" ] || { echo "there is no part '$part'" >&2 && exit 2; }
done

publish_digen
for part in "$@"; do
  started=$SECONDS
  echo "== $part"
  empty_package
  source "$root/Scripts/integration/$part.sh"
  echo "   $((SECONDS - started)) s"
done
