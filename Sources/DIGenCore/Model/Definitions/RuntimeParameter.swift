/// A parameter of an accessor, which the caller passes.
package struct RuntimeParameter {
  package var label: String?
  package var name: String
  package var type: TypeID
  var specifiers: ParameterSpecifiers
  /// Its default value, if the container can write that.
  var defaultValue: SourceValue?

  /// The name that users know it by.
  var title: String { name == "_" ? label ?? name : name }
}
