import DIGenCore

/// Says what can replace a request to the old container, without a change in what the app does.
struct CallSiteAdvice {
  let outcome: Import
  let writer: PatchWriter

  /// `draft` is what the registration at `position` becomes, if it is carried over.
  func text(for site: CallSite, of position: Int, draft: Draft?) -> String {
    if case .carriedAlready = outcome.verdicts[position] { return "it still asks the old container" }
    guard let draft, let host = outcome.basis.hosts.all[draft.host], let standing = outcome.verdicts[position].standing
    else { return "keep it for now" }
    if outcome.basis.extent == .comments { return "keep it for now, since only --patch connects the two containers" }
    if let need = standing.sharedNeed { return "keep it for now, or those that need '\(need)' may no longer share one" }
    if standing.detour != nil { return "keep it for now, as the note says" }
    if host.module != site.place.file.module { return "keep it for now, since another module's container has it" }
    let isAskedInPlace = [.call, .optionalCall].contains(site.kind)
    if site.containerMayChange, !isAskedInPlace {
      return "keep it for now, since its container is reset, or isn't the only one"
    }

    let type = outcome.wiring.codebase.text(for: draft.type)
    let source = "in 'init' from the binding '\(draft.name)'"
    let closure = "take a '(\(draft.parameters.isEmpty ? "" : "…")) -> \(type)' \(source)"
    let request = writer.request(for: draft).text(passing: draft.parameters.map { _ in "…" })
    let key = outcome.wiring.registrations[position].key
    let services = outcome.wiring.library(of: position).accessor(of: host, askedFor: key)
    let call = "write \(services).\(request)"
    return switch site.kind {
    case .call: call
    case .optionalCall: call + ", but only if this never gives nil"
    case .property: "take a '\(type)' \(source)"
    case .lazyProperty: closure + ", and call it in a 'lazy var'"
    case .weakProperty: closure + ", call it on first use, and keep the result weakly"
    case .computedProperty: closure + ", and call it on each use"
    case .viewState: closure + ", and call it only once for the view, as '@StateObject' does"
    case .throughChild: "keep it for now, since it may ask a child container"
    case .onTemporary: call + ", but hold its container in a constant first"
    case .startingSetup: "keep it for now, since its container runs code of its own when it is first used"
    case .indirect: "keep it for now, since it isn't a plain request"
    }
  }
}
