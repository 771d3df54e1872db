# `swift package digen`.

copy_modular_app
digen() { swiftpm package digen "$@"; }

step "it takes the outermost target that uses the plugin, and keeps warnings off standard output"
write Sources/App/Slip.swift <<<$'// @Injectible\nstruct Slip {}'
swiftpm package digen generate >Printed.txt 2>"$log" || fail "generate failed"
says "Sources/App/Slip.swift:1:4: warning:"
rm Sources/App/Slip.swift
succeeds grep -F 'var desk:' Printed.txt

step "the manual's commands work"
commands=$(documented sh 1)
while read -r -a words; do succeeds swiftpm "${words[@]:1}" </dev/null; done <<<"$commands"
succeeds cmp Printed.txt Container.swift

step "--target chooses another"
succeeds digen generate --target Search --
says CatalogueMock
never_says 'var desk:'
fails digen check --target Serch
says "there is no Swift target 'Serch'"

step "--project takes several targets, and --module-name replaces the target's"
succeeds digen check --project . --target App --target Search
says "Target Search"
fails digen generate --project . --target App --target Search
says "works on one target"
fails digen chek --target App --target Search
says "did you mean 'check'"
succeeds digen check --target App --module-name Renamed

step "--target in an argument file is refused, since it is the plugin's to read"
printf -- '--target\nSearch\n' >Options.txt
fails digen check @Options.txt
says "give it on the command line"
fails digen check @/dev/stdin
says "give a file"

step "what follows -- is a path"
fails digen check -- --target
says "--target"
never_says "needs a value"

step "paths replace the default, and errors fail the command"
fails digen check Sources/App
says "[missing-binding]"
fails digen generate --target Search -o Container.swift --check
says "'Container.swift' is out of date"

step "an argument file that holds only options leaves the choice of the target as it is"
printf -- '--format\nmermaid\n' >Options.txt
succeeds digen graph --modules @Options.txt
says Lending

step "graph, why and migrate see the target's modules"
succeeds digen graph --format mermaid
says flowchart
succeeds digen why desk
says Sources/App/
write Sources/App/Legacy.swift <<<$'final class Legacy: Sendable {\n  static let shared = Legacy()\n}'
succeeds digen migrate
says Legacy.shared
rm Sources/App/Legacy.swift

step "it doesn't wait for a build folder that the environment names"
SWIFTPM_BUILD_DIR="$work/build products" succeeds digen why desk

step "help needs no target"
succeeds digen help check
says "Usage: digen check"

step "a target that a helper function declares isn't passed over"
cp Package.swift "$work/Package.swift"
replace Package.swift 'name: "App"' 'name: String("App")'
succeeds digen why desk
cp "$work/Package.swift" Package.swift

step "a plugin that the manifest computes counts, and only where it is used"
write Sources/Tool/main.swift <<<$'// Mark a service with `// @Injectable`.\nstruct Job {}'
echo 'package.targets += [.executableTarget(name: "Tool", dependencies: ["App"])]
if Context.environment["WIRED"] != nil { package.targets.last?.plugins = package.targets[2].plugins }' >>Package.swift
succeeds digen why desk
never_says "warning:"
WIRED=1 fails digen why desk
says "give --target with one of App, Tool"

step "check notices an executable that has forgotten the plugin, although another uses it"
write Sources/Tool/main.swift <<<$'@available(*, deprecated, message: "a // b") //@Injectable\nstruct Job {}'
replace Package.swift '"Tool", dependencies: ["App"]' '"Tool"'
succeeds digen check
says "nothing generates the container of 'Tool'"
replace Package.swift '(name: "Tool"' '(name: "Tool", dependencies: [.product(name: "DIGenPlugin", package: "DIGen")]'
succeeds digen check
never_says "nothing generates"
cp "$work/Package.swift" Package.swift
rm -r Sources/Tool

step "an executable that the app depends on isn't read with it, since it isn't linked"
write Sources/Helper/Helper.swift <<<$'// @Provides\npublic func helperName() -> String { "" }\n@main struct Helper { static func main() {} }'
echo 'package.targets += [.executableTarget(name: "Helper")]
package.targets[3].dependencies += ["Helper"]' >>Package.swift
for target in App AppTests; do
  succeeds digen sources --target "$target"
  says Sources/App/
  never_says Helper
done
cp "$work/Package.swift" Package.swift
rm -r Sources/Helper

step "check also takes a library with a container that no app has, and --format says that it leaves that out"
# The file has a byte order mark, and a byte that isn't UTF-8.
write Sources/Kit/Kit.swift <<<$'\xEF\xBB\xBF// @Container\nenum Wiring {}\n// @Injectable\nstruct Job { let queue: Queue }\nstruct Queue {}  // caf\xE9'
echo 'package.targets += [.target(name: "Kit")]' >>Package.swift
fails digen check
says "Sources/Kit/Kit.swift:5:24: error: this file is not valid UTF-8"
succeeds digen check --format json
says "Checking App. Not checking AppTests, Kit, Search, SearchTests;"
cp "$work/Package.swift" Package.swift
rm -r Sources/Kit

step "check notices a target whose container nothing generates"
rm Container.swift
succeeds digen check
never_says "nothing generates"
sed -i.bak 's/\.plugin(name: "DIGenPlugin", package: "DIGen")//' Package.swift
succeeds digen check
says "nothing generates the container of 'App'"

step "a feature that uses the plugin doesn't hide an app that has forgotten it"
cp "$work/Package.swift" Package.swift
replace Package.swift '"Lending", "Search"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]' '"Lending", "Search"]'
mv Sources/App "$work/App"
write Sources/App/main.swift <<<'print(Container())'
digen check >"$log" 2>&1 || true
says "nothing generates the container of 'App'"
rm -r Sources/App
mv "$work/App" Sources/App

step "an app with committed output isn't hidden by a feature that uses the plugin"
cp "$work/Package.swift" Package.swift
replace Package.swift '"Lending", "Search"], plugins: [.plugin(name: "DIGenPlugin", package: "DIGen")]' '"Lending", "Search"]'
cp Printed.txt Sources/App/Container.swift
succeeds digen why desk
