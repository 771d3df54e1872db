/// A parameter of an accessor, which the caller passes.
struct RuntimeParameter {
  var label: String?
  var name: String
  var type: TypeID
  var specifiers: ParameterSpecifiers
  /// Its default value, if the container can write that.
  var defaultValue: SourceValue?

  /// The name that users know it by.
  var title: String { name == "_" ? label ?? name : name }
}
