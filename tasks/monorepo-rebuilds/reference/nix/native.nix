{
  lib,
  step,
  repo,
  schemas,
  native,
  ...
}:
let
  object =
    path:
    let
      included =
        file:
        map (name: if lib.hasInfix "/" name then "native/include/${name}" else "${dirOf file}/${name}") (
          repo.find "#include \"([^\"]+)" repo.files.${file}
        );
      source = repo.files.${path};
      called =
        line:
        !lib.hasPrefix "extern " line || lib.hasInfix (toString (repo.find "([a-z_0-9]+)[(]" line)) source;
      files =
        lib.genAttrs (repo.closure [ path ] included) (
          file: repo.join (builtins.filter called (repo.blocks "//" repo.files.${file}))
        )
        // lib.optionalAttrs (lib.hasInfix "CHECK(" source) { ${path} = source; };
    in
    step {
      name = path;
      inherit files;
      env = repo.envFor ([ "CFLAGS" ] ++ repo.find "#ifdef ([A-Z_]+)" source) source;
      uses = schemas.messages source;
      run = [
        [
          "cc"
          path
        ]
      ];
    };

  abi =
    name:
    step {
      inherit name;
      files = repo.stripped "//" [ "native/include/${name}/api.h" ];
      run = [
        [
          "abi"
          name
        ]
      ];
    };

  project =
    name:
    let
      folder = "native/${name}";
      manifest = repo.json "${folder}/project.json";
      sources = repo.matching "${folder}/src/.*\\.c";
      tests = repo.matching "${folder}/tests/.*\\.c";
      loaded = repo.closure [ name ] (other: (repo.json "native/${other}/project.json").links);
    in
    step {
      inherit name;
      env = { inherit (repo.env) LDFLAGS; };
      uses = map object sources ++ map abi manifest.links;
      run = [
        (
          [
            "link"
            name
          ]
          ++ map (path: "object/${path}") sources
          ++ map (other: "abi/${other}") manifest.links
        )
      ];
    }
    // {
      checks = map (
        test:
        step {
          name = test;
          files = repo.pick [
            test
            (lib.removeSuffix "c" test + "txt")
          ];
          uses = [ (object test) ] ++ lib.attrVals loaded native;
          run = [
            (
              [
                "ctest"
                test
              ]
              ++ map (other: "binary/${other}") loaded
            )
          ];
        }
      ) tests;
    };
in
lib.genAttrs (repo.names "native/([^/]+)/project.json") project
