# A user's first package.

documented swift 1 >Package.swift
replace Package.swift "$documented_dependency" "$digen_dependency"
write 'Sources/App/50% off/Grüße %20.swift' <<'SWIFT'
// @Injectable
struct Greeter {
  let name: String

  var greeting: String { "Hello, \(name)" }
}

// @Provides
func name() -> String { "world" }
SWIFT
write Sources/App/main.swift <<<'print(Container().greeter.greeting)'

step "it builds and runs, from a git URL, with spaces and % in its paths"
app_prints "Hello, world"

step "digen's warnings show in the build"
write Sources/App/Slip.swift <<<$'// @Injectible\nstruct Slip {}'
succeeds swiftpm build
says "$package/Sources/App/Slip.swift:1:4: warning:"

step "what only the compiler can judge is reported in the user's file"
write Sources/App/Slip.swift <<<$'// @Injectable(as: Error)\nstruct Slip {}'
fails swiftpm build
grep -q '/Sources/App/Slip.swift:[12]:[0-9]*: error:' "$log" || fail "expected an error in Slip.swift"
rm Sources/App/Slip.swift

step "the user may have a Container.swift too"
write Sources/App/Container.swift <<<$'// @Container\nenum Options {}'
app_prints "Hello, world"
