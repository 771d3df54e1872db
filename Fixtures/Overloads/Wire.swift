import Sockets

// Module Search imports Pipes, whose Channel is no part of its signatures.
// @Provides
func channel() -> Channel { Channel() }
