# The manual's commands for a container that is committed.

copy_modular_app
replace Package.swift "\"Lending\", \"Search\"], $digen_plugin" '"Lending", "Search"]'
replace Package.swift "\"App\"], $digen_plugin" '"App"]'

step "the app builds and runs without the plugin"
# The command plugin builds the tool.
succeeds swiftpm package digen --version
mkdir bin
ln -s "$build/debug/digen-tool" bin/digen
commands=$(documented sh 2)
succeeds env PATH="$PWD/bin:$PATH" bash -ec "$commands"
app_prints $'searched Mid, lent Middlemarch\npreview: Sample'

step "with the plugin as well, a warning says which to remove"
replace Package.swift '"Lending", "Search"]' "\"Lending\", \"Search\"], $digen_plugin"
fails swiftpm build
says "has this committed container, and DIGenPlugin makes a second"
