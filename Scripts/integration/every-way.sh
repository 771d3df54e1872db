# A cold build for each way to depend on DIGen, with each of SwiftPM's build engines, in debug and in release.
# DIGEN_WAYS chooses some, as in "archive/swiftbuild/release path/native/debug". With DIGEN_OPTIMIZE=1, each takes minutes.

[ "${DIGEN_OPTIMIZE:-}" = 1 ] && level=-O || level=-Onone

rm -rf "$work/archive"
mkdir "$work/archive"
succeeds swift package --package-path "$work/DIGen" --scratch-path "$work/archive/scratch" archive-source -o "$work/archive/DIGen.zip"
succeeds unzip "$work/archive/DIGen.zip" -d "$work/archive"

for way in ${DIGEN_WAYS:-$(echo {url,archive,path}/{native,swiftbuild}/{debug,release})}; do
  IFS=/ read -r origin engine configuration <<<"$way"
  step "$way"
  case $origin in
    url) dependency=$digen_dependency ;;
    archive) dependency=".package(path: \"$work/archive/DIGen\")" ;;
    path) dependency=".package(path: \"$work/DIGen\")" ;;
    *) fail "there is no way '$origin'" ;;
  esac
  empty_package
  documented swift 1 >Package.swift
  replace Package.swift "$documented_dependency" "$dependency"
  write Sources/App/main.swift <<<$'// @Injectable\nstruct Greeter {}\nprint(Container().greeter)'
  (
    build="$work/cold products"
    rm -rf "$build"
    flags=(--build-system "$engine" --configuration "$configuration")
    succeeds swiftpm build "${flags[@]}" --verbose
    # The compiler takes the last of these flags.
    levels=$(grep -E -- 'swiftc .*-module-name DIGenCore ' "$log" | sed -E 's/.* (-O|-Onone|-Osize) .*/\1/' | sort -u)
    [ "$levels" = $level ] || fail "the tool should be built with $level, and not with '$levels'"
    succeeds "$(swiftpm build "${flags[@]}" --show-bin-path)/App"
    says "Greeter()"
  )
done
