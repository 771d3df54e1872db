/// Prints the SwiftUI code for a module's containers. Every toolchain name is qualified, and isolation is stated, so
/// neither the user's types nor the module's default isolation changes what it means.
struct SwiftUIEmitter {
  /// The root container's comes first, unless there are only mocking containers.
  let plans: [SwiftUIPlan]
  let code: CodeEmitter

  func emit(into printer: inout Printer) {
    guard let root = plans.first else { return }
    let observation = ObservationEmitter(prefix: root.helperPrefix)
    let supply = SupplyEmitter(supplier: root.helperPrefix + "Supplier", code: code)
    printer.blankLine()
    printer.block("#if canImport(SwiftUI)", closing: "#endif") { printer in
      for plan in plans {
        printer.blankLine()
        printer.only(if: plan.condition) { printer in
          let environment = EnvironmentEmitter(plan: plan, root: root, observation: observation, supply: supply)
          printer.selecting(code.plan.names.hiddenModules) { emit(environment, into: &$0) }
          if let members = plan.supply { supply.emit(members, of: plan.typeName, into: &printer) }
        }
      }
      printer.selecting(code.plan.names.hiddenModules) { printer in
        if !root.isMocking { observation.emit(into: &printer) }
        let supplies = plans.compactMap(\.supply)
        if !supplies.isEmpty {
          supply.emitSupplier(withObjects: supplies.contains(where: \.hasObjects), into: &printer)
        }
      }
    }
  }

  private func emit(_ environment: EnvironmentEmitter, into printer: inout Printer) {
    if environment.plan.isMocking { return MockingModifierEmitter(plan: environment.plan).emit(into: &printer) }
    environment.emit(into: &printer)
    PropertyWrapperEmitter(environment: environment).emit(into: &printer)
  }
}
