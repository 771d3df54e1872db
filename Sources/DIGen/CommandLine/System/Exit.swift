/// Runs a command as the whole process.
package func exit(after command: () throws(Failure) -> ExitCode) -> Never {
  // A write beyond the user's file size limit then fails like any other, and is tidied up.
  signal(SIGXFSZ, SIG_IGN)
  do {
    exit(try command().rawValue)
  } catch {
    Console.report(error)
    exit(ExitCode.couldNotRun.rawValue)
  }
}
