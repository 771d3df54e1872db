/// The options of `@Injectable`, `@Provides` and `@Factory`.
package enum BindingLabel: String, CaseIterable {
  case `as`, lifetime, runtime, named, using, into, order, key, `in`, profile, isolation, eager, cleanup, start
  case decorates, environment
}

/// The options of `@Container`.
package enum ContainerLabel: String, CaseIterable {
  case named, isolation, access, parent, profiles, `as`, mocks, real, strict, samples, roots
}
