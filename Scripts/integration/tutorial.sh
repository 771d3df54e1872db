# Follows docs/tutorial.md in an empty folder. A block's language says what to do with it:
#   swift   save it as the file that the text above it named last
#   diff    apply it to that file
#   sh      run it; `sh fails` must fail
#   text    each line is in the last command's output

# The page's `swift`, with the build that the parts share.
swift() { (unset -f swift && swiftpm "$@"); }
run_block() (set -e && eval "$1")

follow_block() {
  local expected
  case $fence in
    swift)
      [ -n "$file" ] || fail "the page doesn't say where a block goes"
      step "save $file"
      write "$file" <<<"${block//"$documented_dependency"/$digen_dependency}"
      ;;
    diff) replace "$file" "$(sed -n 's/^[- ]//p' <<<"$block")" "$(sed -n 's/^[+ ]//p' <<<"$block")" ;;
    sh) step "$block" && succeeds run_block "$block" && never_says warning: ;;
    'sh fails') step "$block" && fails run_block "$block" ;;
    text) while IFS= read -r expected; do says "$expected"; done <<<"$block" ;;
    *) fail "don't know what to do with a '$fence' block" ;;
  esac
  file=
}

file= fence= block=
names_file='(Save this as|Change this in) `([^`]+)`'
while IFS= read -r line <&3; do
  if [ -n "$fence" ] && [ "$line" = '```' ]; then
    block=${block%$'\n'}
    follow_block
    fence= block=
  elif [ -n "$fence" ]; then
    block+=$line$'\n'
  elif [[ $line == '```'* ]]; then
    fence=${line:3}
    [ -n "$fence" ] || fail "a block has no language"
  elif [[ $line =~ $names_file ]]; then
    file=${BASH_REMATCH[2]}
  fi
done 3<"$root/docs/tutorial.md"
unset -f swift
says "Test run with 1 test"
