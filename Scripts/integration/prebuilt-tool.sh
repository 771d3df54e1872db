# A release's bundle. DIGEN_BUNDLE names a folder that `Scripts/release build 2.0.0` has filled; the default is a bundle
# of the debug tool.

documented swift 1 >Package.swift
replace Package.swift "$documented_dependency" "$digen_dependency"
write Sources/App/main.swift <<<$'// @Injectable\nstruct Greeter {}\nprint(Container().greeter)'

tools=$work/tools
rm -rf "$tools" "$work/released" "$work/prebuilt products"
if [ -n "${DIGEN_BUNDLE:-}" ]; then
  cp -R "$DIGEN_BUNDLE" "$tools"
else
  succeeds swiftpm package digen --version
  [ "$(uname -s)" = Darwin ] && system=macos || system=linux-$(uname -m)
  mkdir -p "$tools/$system"
  cp "$(find "$build" -type f \( -name digen -o -name digen-tool \) | head -n 1)" "$tools/$system/digen"
fi

step "the release's commit names the bundle, and main stays as it is"
git clone --quiet "$work/DIGen" "$work/released/DIGen"
echo 'Tests export-ignore' >"$work/released/DIGen/.git/info/attributes"
release() { as_publisher "$work/released/DIGen/Scripts/release" "$@"; }
# stamp VERSION: has the tools count as built from this copy of the working tree.
stamp() {
  for tool in "$tools"/*/digen; do
    system=$(basename "$(dirname "$tool")")
    echo "$1 $(git -C "$work/DIGen" rev-parse HEAD) $system $(git hash-object --no-filters --stdin <"$tool")" >"${tool%digen}origin"
  done
}
stamp 1.9.0
fails release pack 2.0.0 "$tools"
says "wasn't built from HEAD as 2.0.0"
stamp 2.0.0
mkdir "$tools/linux-failed"
fails release pack 2.0.0 "$tools"
says "run the 'build' step again"
cp "$tools/$system"/* "$tools/linux-failed"
fails release pack 2.0.0 "$tools"
says "for linux-failed"
rm -r "$tools/linux-failed"
succeeds release pack 2.0.0 "$tools"
fails release tag 2.0.0 "$tools" ""
write "$tools/linux-late/digen" <<<'built after the bundle was packed'
fails release tag 2.0.0 "$tools"
says "run the 'pack' step again"
rm -r "$tools/linux-late"
succeeds release tag 2.0.0 "$tools"
succeeds git -C "$work/released/DIGen" diff --name-only main 2.0.0
[ "$(cat "$log")" = $'Package.swift\nSources/DIGen/Version.swift\ndigen.artifactbundle.zip' ] || fail "it changes other files"
succeeds git -C "$work/released/DIGen" diff --exit-code origin/main
fails release tag 2.0.1 "$tools"
says "was packed for another version"

step "with a URL, its manifest has the bundle's checksum, and no binary is committed"
stamp 1.9.0
succeeds release pack 1.9.0 "$tools"
succeeds git -C "$work/released/DIGen" sparse-checkout set --no-cone /Scripts/
succeeds release tag 1.9.0 "$tools" https://example.invalid/digen.artifactbundle.zip
succeeds git -C "$work/released/DIGen" sparse-checkout disable
git -C "$work/released/DIGen" worktree add --quiet --detach "$work/released/by-url" 1.9.0
[ ! -e "$work/released/by-url/digen.artifactbundle.zip" ] || fail "the zip is committed"
succeeds "$root/Scripts/again-if-crashed" swift package --package-path "$work/released/by-url" dump-package
says "$(shasum -a 256 "$tools/digen.artifactbundle.zip" | cut -d ' ' -f 1)"

step "a package builds and runs with it, and compiles none of the tool"
replace Package.swift "$digen_dependency" ".package(url: \"file://$work/released/DIGen\", from: \"2.0.0\")"
rm -f Package.resolved
(
  build="$work/prebuilt products"
  app_prints "Greeter()"
  succeeds swiftpm package digen why greeter
  says Sources/App/main.swift
  if [ -n "${DIGEN_BUNDLE:-}" ]; then
    succeeds swiftpm package digen --version
    says "digen 2.0.0"
  fi
  succeeds find "$build" -name 'DIGenCore*.swiftmodule' -o -name '*.swift.o' -ipath '*/digen*.build/*'
  [ ! -s "$log" ] || fail "some of the tool was compiled"
)

# Here, since a release build would otherwise compile the tool once more.
step "debug and release builds with different modules each get their own container"
digen_dependency=".package(url: \"file://$work/released/DIGen\", from: \"2.0.0\")" manifest \
  ".target(name: \"Extra\"), .executableTarget(name: \"App\", dependencies: Context.environment[\"EXTRA\"] == nil ? [] : [\"Extra\"], $digen_plugin)"
write Sources/Extra/Extra.swift <<<$'// @Injectable\npublic struct Extra1 { public init() {} }'
(
  build="$work/prebuilt products"
  # SwiftPM plans the second build anew, and only the third one keeps its plan.
  for _ in first second third; do EXTRA=1 succeeds swiftpm build -c release; done
  builds
  container_lacks 'var extra1:'
  EXTRA=1 succeeds swiftpm build -c release
  container_has 'var extra1:'
)
