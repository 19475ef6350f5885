{
  lib,
  step,
  repo,
  schemas,
  native,
  ...
}:
with repo;
let
  # Adds the lines that the compiler sees of a file to `state.kept`.
  preprocess =
    state: path:
    if state ? ${path} then
      state
    else
      pipe (state // { ${path} = true; }) (
        imap0 (
          number: line: state:
          let
            name = elemAt (cut "\"" line) 1;
          in
          if hasPrefix "#ifdef " line then
            state
            // {
              skip = elem env.${elemAt (words line) 1} or "" [
                ""
                null
                false
                0
              ];
            }
          else if line == "#endif" then
            state // { skip = false; }
          else if state.skip or false || code "//" line == "" then
            state
          else if hasPrefix "#include \"" line then
            preprocess state (if hasInfix "/" name then "native/include/${name}" else beside path name)
          else
            state // { kept = state.kept ++ [ (replaceString "CHECK(" "check_at(${toString number}, " line) ]; }
        ) (linesOf path)
      );

  textOf = path: code "//" files.${path};

  project =
    name:
    let
      folder = "native/${name}";
      manifest = repo.json "${folder}/project.json";
      isLibrary = manifest.kind == "library";
      sources = repo.matching "${folder}/src/.*\\.c";
      tests = repo.matching "${folder}/tests/.*\\.c";
      loaded = repo.closure [ name ] (other: (repo.json "native/${other}/project.json").links);
      objects = map (
        path:
        let
          inherit (preprocess { kept = [ ]; } path) kept;
          declaration = "(#define|extern [^ ]+) ${word}.*";
          body = concatLines (omit declaration kept);
          text = body + reachable declaration kept body;
          env = if isLibrary then repo.env else repo.stampedEnv;
        in
        task "cc" path (mentioned env "CFLAGS ${text}") (schemas.messages text) { ${path} = text; }
      );
    in
    {
      product =
        batch
          (
            repo.each "abi" (sorted manifest.links)
            ++ [
              (
                [
                  "link"
                  name
                ]
                ++ map (path: "object/${path}") sources
                ++ map (other: "abi/${other}") (sorted manifest.links)
              )
            ]
          )
          (mentioned env "LDFLAGS")
          (objects sources)
          (
            genAttrs (map (other: "native/include/${other}/api.h") manifest.links) (
              path:
              concatMapStrings (symbol: "extern ${symbol}(\n") (
                sorted (grab "extern [^(]*[ *]${word}\\(.*" (linesOf path))
              )
            )
          );
      ${if tests == [ ] then null else "tests"} =
        batch
          (map (
            test:
            [
              "ctest"
              test
            ]
            ++ map (other: "binary/${other}") loaded
          ) tests)
          { }
          (objects tests ++ map (other: native.${other}.product) loaded)
          (
            genAttrs tests textOf
            // pick (concatMap (test: map (beside test) (find "fixture.\"([^\"]*)" (textOf test))) tests)
          );
    };
in
lib.genAttrs (repo.names "native/([^/]+)/project.json") project
