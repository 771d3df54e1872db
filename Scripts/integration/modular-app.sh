# Fixtures/ModularApp.

copy_modular_app

step "it builds and runs"
app_prints $'searched Mid, lent Middlemarch\npreview: Sample'

step "its test target gets a container through @testable import"
succeeds swiftpm test
never_says warning:
says "aVisitorBorrowsFromAnOverriddenCatalogue() passed"
says "aStubbedSearchPasses(_:) with 20 test cases passed"

step "an unstubbed call, or one that never comes, fails exactly its own test at its line, in both frameworks"
replace Tests/SearchTests/SearchTests.swift "#if UNSTUBBED" "#if true"
fails swiftpm test
says "CatalogueMock.titles was called, but has no stub"
failed=$(grep -oE "Test (Case ')?[A-Za-z_.:()]+'? failed" "$log" | LC_ALL=C sort -u | xargs -d '\n' echo)
expected="Test Case 'SearchCase.testACallThatNeverComesFails' failed Test Case 'SearchCase.testAnUnstubbedCatalogueFails' failed"
expected+=" Test aCallThatNeverComesFails() failed Test anUnstubbedCallOnAnotherQueueFails() failed Test anUnstubbedSearchFails() failed"
[ "$failed" = "$expected" ] ||
  fail "other tests failed: $failed"
never_says "«unknown»"
never_says Container.swift:
for code in "func anUnstubbedSearchFails" "Mocked.Mocks()" "within: 0.05" "CatalogueMock().titles" "within: 0.06"; do
  says "SearchTests.swift:$(grep -nF "$code" Tests/SearchTests/SearchTests.swift | cut -d : -f 1):"
done
