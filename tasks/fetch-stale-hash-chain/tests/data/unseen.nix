# Uses every documented argument. The last pin holds only if each step gives what it always did.
let
  repo = import <project> { };
  mirror = ./mirror;
  tree = repo.applyPatches {
    src = repo.fetchRelease {
      inherit mirror;
      project = "quill";
      version = "rel/3.0~rc1";
      edition = "blue";
      postFetch = "echo $edition >$out/edition";
      hash = "sha256-HY4FAv9wBs6w1j4957DC58Ed9uQcUr25EtbW+brosp4=";
    };
    patches = [
      (repo.fetchFile {
        inherit mirror;
        path = "quill/ink.patch.gz";
        hash = "sha256-HDRjAdhah3zxbwPnZ+xrQPdjPOmK5gZHEJDKyisl6v0=";
      })
    ];
    postPatch = "mv conf/pins conf/final";
  };
in
repo.fetchDeps {
  inherit mirror;
  src = "${tree}/conf";
  lockFile = "final";
  withDev = true;
  notes = repo.applyPatches {
    src = ./here;
    postPatch = "mv input/fix.patch note";
  };
  postFetch = "grep -q first $notes/note; rm $out/lint/lint";
  hash = "sha256-BQaA8U++c54gaSHYp6/ypV8laRO6Gdd8Y/0uGzT0d3Q=";
}
