# A local package is read all the way down; of a remote one, only the modules that the target names.

for name in Local Remote; do
  rm -rf "${work:?}/$name"
  write "$work/$name/Package.swift" <<SWIFT
// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "$name",
  products: [.library(name: "$name", targets: ["${name}Outer"])],
  targets: [.target(name: "${name}Outer", dependencies: ["${name}Inner"]), .target(name: "${name}Inner", sources: ["Services.swift", "More"])])
SWIFT
  write "$work/$name/Sources/${name}Inner/More/Empty.swift" <<<''
  for module in "${name}Outer" "${name}Inner"; do
    write "$work/$name/Sources/$module/Services.swift" <<SWIFT
// @Injectable
public struct ${module}Service { public init() {} }

// @Injectable
package struct ${module}Secret { package init() {} }
SWIFT
  done
done
publish "$work/Remote"

manifest ".executableTarget(name: \"App\", dependencies: [\"Local\", \"Remote\"], $digen_plugin)" \
  ".package(path: \"$work/Local\"), .package(url: \"file://$work/Remote\", from: \"1.0.0\")"
write Sources/App/main.swift <<'SWIFT'
let container = Container()
print(container.localOuterService, container.localInnerService, container.remoteOuterService)
SWIFT

step "their public bindings are taken"
app_prints "LocalOuterService() LocalInnerService() RemoteOuterService()"
container_lacks RemoteInner
container_lacks Secret

step "a file that is added to a local package is seen"
write "$work/Local/Sources/LocalInner/More/Late.swift" <<<$'// @Injectable\npublic struct Late { public init() {} }'
builds
container_has 'var late:'

step "a file that a target's sources leave out isn't"
write "$work/Local/Sources/LocalInner/Old.swift" <<<$'// @Injectable\npublic struct Uncompiled { public init() {} }'
succeeds swiftpm build
container_lacks Uncompiled

step "a module behind a C target is read"
write Sources/Bridge/bridge.c <<<'void bridge(void) {}'
write Sources/Bridge/include/bridge.h <<<'void bridge(void);'
write Sources/Behind/Behind.swift <<<$'// @Injectable\npublic struct Hidden { public init() {} }'
manifest ".executableTarget(name: \"App\", dependencies: [\"Bridge\"], $digen_plugin),
  .target(name: \"Bridge\", dependencies: [\"Behind\"]), .target(name: \"Behind\")"
write Sources/App/main.swift <<<'print(Container().hidden)'
app_prints "Hidden()"
