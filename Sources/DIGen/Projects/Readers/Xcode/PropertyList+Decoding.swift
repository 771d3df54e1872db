#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  extension PropertyList {
    /// Xcode reads a `project.pbxproj` in any of three formats.
    init(pbxproj text: ProjectText) throws(ProjectFault) {
      let start = text.bytes.prefix(200).filter { $0 > 0x20 && $0 < 0x80 }
      if start.first == UInt8(ascii: "<") || start.starts(with: "bplist".utf8) {
        self = try Self.decode(text, as: "a property list") { try PropertyListDecoder().decode(Self.self, from: $0) }
      } else if start.starts(with: "{\"".utf8), start.first(where: ":=".utf8.contains) == UInt8(ascii: ":") {
        try self.init(json: text)
      } else {
        try self.init(oldStyle: text)
      }
    }

    /// It may have comments and trailing commas.
    init(json text: ProjectText) throws(ProjectFault) {
      let decoder = JSONDecoder()
      decoder.allowsJSON5 = true
      // Foundation's scanner of JSON5 stops the process at a key that isn't valid UTF-8.
      let repaired = ProjectText(path: text.path, bytes: Array(String(decoding: text.bytes, as: UTF8.self).utf8))
      self = try Self.decode(repaired, as: "JSON") { try decoder.decode(Self.self, from: $0) }
    }

    private static func decode(_ text: ProjectText, as format: String, with decode: (Data) throws -> Self)
      throws(ProjectFault) -> Self
    {
      do {
        return try decode(Data(text.bytes))
      } catch {
        var cause = ""
        if case DecodingError.dataCorrupted(let context) = error, let reason = context.underlyingError {
          cause = " (\(reason))"
        }
        throw text.mergeConflict
          ?? text.fault("this can't be read as \(format)\(cause); correct it, or restore the file", at: nil)
      }
    }
  }

  extension PropertyList: Decodable {
    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if let string = try? value.decode(String.self) {
        self = .string(string)
      } else if (try? decoder.unkeyedContainer()) != nil {
        self = .array(try value.decode([PropertyList].self))
      } else if (try? decoder.container(keyedBy: NoKey.self)) != nil {
        self = .table(Table(entries: try value.decode([String: PropertyList].self)))
      } else {
        // No flag or date says anything of a target's files, but a name may look like a number.
        self = .string((try? value.decode(Int.self)).map(String.init) ?? "")
      }
    }

    private enum NoKey: CodingKey {}
  }
#endif
