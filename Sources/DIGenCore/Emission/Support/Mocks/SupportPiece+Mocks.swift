extension SupportPiece {
  /// What every module with a mocking container has.
  static let mocksSource = [
    mockStateSource, mockFieldsSource, callsSource, spySource, repliesSource, mockReporterSource, mockStoreSource,
  ]
  .joined(separator: "\n\n")
}
