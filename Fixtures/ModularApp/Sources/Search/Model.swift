import Domain

// @Injectable(named: searchModel, environment: true)
public final class Model {
  private let catalogue: any Catalogue
  private let journal: Journal

  public init(catalogue: any Catalogue, journal: Journal) {
    self.catalogue = catalogue
    self.journal = journal
  }

  public func first(startingWith prefix: String) -> String? {
    journal.record("searched \(prefix)")
    return catalogue.titles.first { $0.hasPrefix(prefix) }
  }
}
