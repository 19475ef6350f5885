{
  lib,
  step,
  repo,
  schemas,
  native,
  ...
}:
let
  headers = repo.under "native/include";

  project =
    name:
    let
      folder = "native/${name}";
      manifest = repo.json "${folder}/project.json";
      isLibrary = manifest.kind == "library";
      sources = repo.matching "${folder}/src/.*\\.c";
      tests = repo.matching "${folder}/tests/.*\\.c";
      loaded = repo.closure [ name ] (other: (repo.json "native/${other}/project.json").links);
    in
    step {
      inherit name;
      files = headers // repo.under folder;
      env = if isLibrary then repo.env else repo.stampedEnv;
      uses = [ schemas.messages ] ++ map (other: native.${other}) (builtins.tail loaded);
      run =
        repo.each "cc" (sources ++ tests)
        ++ lib.optional isLibrary [
          "abi"
          name
        ]
        ++ [
          (
            [
              "link"
              name
            ]
            ++ map (path: "object/${path}") sources
            ++ map (other: "abi/${other}") manifest.links
          )
        ]
        ++ map (
          test:
          [
            "ctest"
            test
          ]
          ++ map (other: "binary/${other}") loaded
        ) tests;
    };
in
lib.genAttrs (repo.names "native/([^/]+)/project.json") project
