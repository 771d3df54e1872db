// Stands in for digen in the cold build's baseline. It only creates the outputs that the plugin has promised.
#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

for (option, path) in zip(CommandLine.arguments, CommandLine.arguments.dropFirst())
where ["-o", "--part"].contains(option) {
  close(creat(path, 0o644))
}
