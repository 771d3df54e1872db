# Fixtures/ModularApp.

copy_modular_app

step "it builds and runs"
app_prints $'searched Mid, lent Middlemarch\npreview: Sample'

step "its test target gets a container through @testable import"
succeeds swiftpm test
never_says warning:
says "aVisitorBorrowsFromAnOverriddenCatalogue() passed"
says "aStubbedSearchPasses(_:) with 20 test cases passed"

step "an unstubbed call fails exactly the test that made it, in both frameworks"
replace Tests/SearchTests/SearchTests.swift "#if UNSTUBBED" "#if true"
fails swiftpm test
says "CatalogueMock.titles was called, but has no stub"
failed=$(grep -oE "Test (Case ')?[A-Za-z_.:()]+'? failed" "$log" | LC_ALL=C sort -u | xargs -d '\n' echo)
[ "$failed" = "Test Case 'SearchCase.testAnUnstubbedCatalogueFails' failed Test anUnstubbedCallOnAnotherQueueFails() failed Test anUnstubbedSearchFails() failed" ] ||
  fail "other tests failed: $failed"
never_says "«unknown»"
