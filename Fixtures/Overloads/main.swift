import Local
import Search
import Sockets

let container = Container()
check(container.timer.seconds == 30 && container.alarm.clock === container.clock)
check(container.snooze.minutes == 9)
check(await container.weekday == 2)
check(container.chime is Bell)
check(container.index.size == 1 && container.language == "en")
check(container.archive.isLocal && container.channel.width == 2)
