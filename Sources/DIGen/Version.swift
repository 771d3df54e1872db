/// What `digen --version` prints. `Scripts/release` puts a release's version here, in that release's commit.
let version = "1.0.0-dev"
