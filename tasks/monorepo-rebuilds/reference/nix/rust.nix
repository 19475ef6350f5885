{
  lib,
  step,
  repo,
  vendor,
  schemas,
  rust,
  ...
}:
with repo;
let
  manifestOf = name: repo.json "crates/${name}/crate.json";
  built = kind: concatMap (other: rust.${other}.${kind});
  described = keys: other: {
    "crates/${other}/crate.json" = toJSON (
      mapAttrs (_: value: if isList value then sorted value else value) (getAttrs keys (manifestOf other))
    );
  };

  crate =
    name:
    with manifestOf name;
    let
      linked = repo.closure [ name ] (other: (manifestOf other).local);
      isProgram = (manifestOf name).kind == "program";
      below = remove name linked;
      root = "crates/${name}/src/lib.rs";
      modules = closure [ root ] (
        path: map (module: beside path "${module}.rs") (grab "pub mod (.*);.*" (linesOf path))
      );
      found = blocks "//" modules;
      roots = sorted (omit "fn .*" found);
      shipped = omit "#.test].*" roots;
      compile =
        tool: after: roots: uses: manifests:
        let
          text = paragraphs (roots ++ [ (reachable "fn ${word}.*" found (toString roots)) ]);
          env = if isProgram then repo.stampedEnv else repo.env;
        in
        batch
          (
            [
              [
                tool
                name
              ]
            ]
            ++ after
          )
          (mentioned env "RUSTFLAGS ${optionalString (after != [ ]) "LDFLAGS"} ${text}")
          (uses ++ map vendor.crates needs ++ schemas.messages text ++ built "rmeta" local)
          (
            manifests
            // genAttrs modules (_: "")
            // repo.pick (map (other: "crates/${name}/${other}") (find "include_str!..\\.\\./([^\"]*)" text))
            // {
              ${root} = text;
            }
          );
      public =
        block:
        if hasPrefix "#[inline]" block then
          block
        else
          concatStringsSep "\n" (keep "(#|pub fn |pub use ).*" (lines block));
    in
    {
      # In lists, so that they are built only if another step uses them.
      rmeta = singleton (
        task "rmeta" name { } (built "rmeta" (find "pub use ${word}::" (toString shipped))) {
          ${root} = paragraphs (remove "" (map public shipped));
        }
      );
      rlib = [ (compile "rustc" [ ] shipped [ ] (described [ "local" "needs" ] name)) ];
      # A program is linked with its tests, which nearly always change when it does.
      product =
        compile "cargo_test"
          (lib.optional isProgram (
            [
              "link"
              name
            ]
            ++ map (other: "rlib/${other}") linked
          ))
          roots
          (built "rlib" (if isProgram then linked else below) ++ map vendor.crates dev)
          (mergeAttrsList (map (described [ "local" ]) below) // described [ "local" "needs" "dev" ] name);
      doc = plain "rustdoc" name (
        described [ "description" ] name
        // {
          ${root} = concatLines (keep "(///|pub fn ).*" (concatMap linesOf modules));
        }
      );
    };
in
lib.genAttrs (repo.names "crates/([^/]+)/crate.json") crate
