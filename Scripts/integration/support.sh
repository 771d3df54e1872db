# What the parts share. They run in the package's folder, and the last command's output is in $log.

# A path that was taken from a URL without decoding, or decoded twice, won't lead here.
package="$work/my app 100%25"
# The compiler can't write its index under a path with a %. The plugin's output has the package's name in it anyway.
build="$work/build products"
log="$work/log"
digen_url="file://$work/DIGen"
digen_dependency=".package(url: \"$digen_url\", from: \"1.0.0\")"
# The manual's manifests name a branch. A version is the stricter case, and a change between them rebuilds the tool.
documented_dependency='.package(url: "DIGEN_URL", branch: "main")'
digen_plugin='plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]'

step() { echo "   $1"; }

fail() {
  cat "$log" >&2
  echo "FAILED: $1" >&2
  exit 1
}

# Runs a command whose commits are the same on every machine.
as_publisher() (
  export GIT_{AUTHOR,COMMITTER}_{NAME=DIGen,EMAIL=digen@example.invalid,DATE=2000-01-01T00:00:00Z}
  export GIT_CONFIG_GLOBAL=/dev/null
  "$@"
)

# Makes a folder a git repository at version 1.0.0. The same files always give the same commit.
publish() (
  cd "$1"
  as_publisher git init --quiet --initial-branch main
  as_publisher git add --all
  as_publisher git commit --quiet --message Release
  as_publisher git tag 1.0.0
)

# Publishes the working tree, with its uncommitted changes.
publish_digen() {
  rm -rf "$work/DIGen"
  mkdir -p "$work/DIGen" "$package"
  cp -RP "$root"/{Package.swift,Sources,Plugins,Tests} "$work/DIGen"
  mkdir "$work/DIGen/Scripts"
  cp -R "$root"/Scripts/{release,build-optimized} "$work/DIGen/Scripts"
  publish "$work/DIGen"
  if ! git -C "$build/checkouts/DIGen" rev-parse HEAD 2>/dev/null |
    grep -qx "$(git -C "$work/DIGen" rev-parse HEAD)"; then
    rm -rf "$build" "$work/swiftpm"
  fi
}

empty_package() {
  cd "$package"
  find . -mindepth 1 -maxdepth 1 -exec rm -rf {} +
}

# Writes standard input to a file.
write() {
  mkdir -p "$(dirname "$1")"
  cat >"$1"
}

# replace FILE OLD NEW: the first occurrence, which must exist.
replace() {
  local text
  text=$(cat "$1")
  [[ $text == *"$2"* ]] || fail "$1 doesn't contain: $2"
  printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"$1"
}

# manifest TARGETS [MORE_DEPENDENCIES]
manifest() {
  write Package.swift <<MANIFEST
// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "App", platforms: [.macOS(.v14)], dependencies: [$digen_dependency, ${2:-}], targets: [$1])
MANIFEST
}

copy_modular_app() {
  cp -R "$root"/Fixtures/ModularApp/{Package.swift,Sources,Tests} .
  replace Package.swift '.package(name: "DIGen", path: "../..")' "$digen_dependency"
}

# `swift`, with caches of its own: SwiftPM would remember what version 1.0.0 was the last time.
swiftpm() {
  local caches=(--cache-path "$work/swiftpm/cache" --security-path "$work/swiftpm/security")
  "$root/Scripts/again-if-crashed" swift "$1" --scratch-path "$build" "${caches[@]}" "${@:2}"
}

succeeds() { "$@" >"$log" 2>&1 || fail "$* failed"; }
fails() { if "$@" >"$log" 2>&1; then fail "$* should have failed"; fi; }
says() { grep -qF -- "$1" "$log" || fail "expected: $1"; }
never_says() { if grep -qF -- "$1" "$log"; then fail "didn't expect: $1"; fi; }

builds() {
  succeeds swiftpm build
  never_says warning:
}

# Builds App, and compares all that it prints.
app_prints() {
  builds
  succeeds "$build/debug/App"
  [ "$(cat "$log")" = "$1" ] || fail "App should have printed: $1"
}

# The path of App's generated file.
container() { find "$build/plugins/outputs" -path '*/App/*' -name Container.swift; }
container_has() { grep -qF -- "$1" "$(container)" || fail "the container should have: $1"; }
container_lacks() {
  [ -f "$(container)" ] || fail "there is no container"
  if grep -qF -- "$1" "$(container)"; then fail "the container shouldn't have: $1"; fi
}

# documented LANGUAGE NUMBER: that code block of docs/integration.md.
documented() {
  awk -v fence="\`\`\`$1" -v wanted="$2" '
    inside && /^```/ { exit }
    inside { print }
    $0 == fence && ++count == wanted { inside = 1 }
    END { exit !inside }' "$root/docs/integration.md"
}
